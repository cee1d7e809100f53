// How the servers of a cluster reach each other.
//
// Each server holds one lease, known by its epoch, and owns matches under it. Two rules make the rest simple:
//  - A match changes owner only when its owner's epoch ends.
//  - Messages between two epochs arrive once and in order. Whatever could break that ends an epoch instead.
#pragma once

#include <cstdint>
#include <set>
#include <string_view>

#include "server/core/refusal.hpp"
#include "server/core/time.hpp"

namespace daeguk::cluster {

// Never used twice, so it is also the fencing token of its server's writes.
using Epoch = std::int64_t;
inline constexpr Epoch no_epoch = 0;

// All of it happens on the I/O thread.
class MessageBus {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    // This server has a new epoch, among the servers that the bus now lists.
    virtual void joined() = 0;
    // Its epoch is over: it owns nothing, and what it had begun may or may not have been stored.
    virtual void cut_off() = 0;
    virtual void arrived(Epoch server) = 0;
    virtual void departed(Epoch server) = 0;
    // All that one server sent here in one turn of its I/O thread, joined together.
    virtual void received(Epoch from, std::string_view bytes) = 0;
  };

  virtual ~MessageBus() = default;

  // It hears at once of the epoch that stands, if one does.
  virtual void attach(Listener& listener) = 0;
  // While cut off, there is no epoch and there are no servers.
  virtual Epoch epoch() const = 0;
  virtual const std::set<Epoch>& servers() const = 0;

  // Any bytes, to any of the servers, this one too.
  virtual void send(Epoch to, std::string_view bytes) = 0;
  // To all the others. It overtakes what is sent in the same turn.
  virtual void broadcast(std::string_view bytes) = 0;
};

// How long a lease lasts unless a heartbeat renews it.
inline constexpr Millis lease_term = std::chrono::seconds(5);

inline Refusal database_unreachable() {
  return {Code::unavailable, "this server has lost touch with its database; try again"};
}

}  // namespace daeguk::cluster
