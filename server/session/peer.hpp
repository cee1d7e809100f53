// A connection as the hub sees it.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

namespace daeguk::hub {

// One message. An event is written once and shared by all who watch.
using Frame = std::shared_ptr<const std::string>;

inline Frame frame_of(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

// The far end of a connection.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(Frame frame) = 0;
  // Lets the next message go ahead of those that wait for a crowd of watchers.
  virtual void expedite() {}
  // The bytes sent but not yet written. When they fall to none, the peer calls `Gateway::drained`.
  virtual std::size_t unsent() const = 0;
};

}  // namespace daeguk::hub
