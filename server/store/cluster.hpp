// A database that several servers share, as the hub sees it.
//
// Each server holds one lease, known by its epoch, and owns matches under it. Two rules make the rest simple:
//  - A match changes owner only when its owner's epoch ends.
//  - Mail between two epochs arrives once and in order. Whatever could break that ends an epoch instead.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/names.hpp"
#include "server/store/store.hpp"

namespace daeguk::store {

using Epoch = std::int64_t;
inline constexpr Epoch no_epoch = 0;

// A change to a player that was made through another server.
struct OutboxEvent {
  enum class Change : std::uint8_t { renamed, banned, reset, deleted };
  static constexpr Names<Change, 4> change_names{{"renamed", "banned", "reset", "deleted"}};

  match::PlayerId player;
  Change change;
  std::string nickname;
};

// This server's place among the others. All of it happens on the I/O thread.
class MessageBus {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    // This server has a new epoch, among the servers that the link now lists.
    virtual void joined() = 0;
    // Its epoch is over: it owns nothing, and what it had begun may or may not have been stored.
    virtual void cut_off() = 0;
    virtual void arrived(Epoch server) = 0;
    virtual void departed(Epoch server) = 0;
    // All that one server sent here in one turn of its I/O thread, joined together.
    virtual void received(Epoch from, std::string_view bytes) = 0;
    virtual void read(const OutboxEvent& event) = 0;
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

class Cluster {
 public:
  using Owners = std::map<std::string, Epoch>;

  virtual ~Cluster() = default;

  virtual MessageBus& bus() = 0;
  // The owner of each of these matches that exists. This server takes those that have none.
  virtual void locate(std::vector<std::string> matches, Done<Owners> done) = 0;
  // Stores a new match, for whichever server first asks for it.
  virtual void commit_unowned(Commit commit, Done<Committed> done) = 0;
};

inline Refusal database_unreachable() {
  return {Code::unavailable, "this server has lost touch with its database; try again"};
}

inline Refusal commit_unknown() {
  return {Code::unavailable, "the answer was lost, so this may or may not have been stored; try again"};
}

}  // namespace daeguk::store
