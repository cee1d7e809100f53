// What the hub needs from outside itself. Everything here is called on the I/O thread, and calls nothing back
// at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "server/ai/searcher.hpp"
#include "server/core/limits.hpp"
#include "server/core/time.hpp"
#include "server/identity/secrets.hpp"
#include "server/store/store.hpp"

namespace daeguk::hub {

// One message. An event is written once and shared by all who watch.
using Frame = std::shared_ptr<const std::string>;

inline Frame frame_of(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

// The far end of a connection.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(Frame frame) = 0;
  // The bytes sent but not yet written. When they fall to none, the peer calls `Hub::drained`.
  virtual std::size_t unsent() const = 0;
};

class World {
 public:
  virtual ~World() = default;
  virtual Now now() const = 0;
  // Asks for one call of `Hub::on_time`, no sooner than `when`, in place of any asked for before.
  virtual void wake_at(Tick when) = 0;
  // Tells the operator of a fault.
  virtual void report(const std::string& fault) = 0;
};

struct Ports {
  World& world;
  store::Store& store;
  ai::Searcher& searcher;
  identity::Random random;
  const Limits& limits;
};

}  // namespace daeguk::hub
