// The far end of a client's connection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace daeguk::session {

// One message. An event is written once and shared by all its subscribers.
using Frame = std::shared_ptr<const std::string>;

inline Frame frame_of(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

class Peer {
 public:
  virtual ~Peer() = default;
  virtual void send(Frame frame) = 0;
  // Lets the next message go ahead of those that wait for a crowd of spectators.
  virtual void expedite() {}
  // The bytes sent but not yet written, for backpressure. When they fall to none, it calls
  // `Gateway::drained`.
  virtual std::size_t unsent() const = 0;

  // The rest is for a peer that keeps track of its requests and subscriptions.
  virtual void reply(std::int64_t /*request_id*/, std::string text) { send(frame_of(std::move(text))); }
  // It has been sent a match's events up to `seq`; or, with none, is to be sent no more.
  virtual void checkpoint(std::string_view /*match*/, std::optional<std::int64_t> /*seq*/) {}
};

}  // namespace daeguk::session
