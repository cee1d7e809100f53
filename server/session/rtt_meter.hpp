// Measures one connection's round-trip time by WebSocket pings. Each has a random payload, so a client can
// answer late, but never early.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/time.hpp"

namespace daeguk::session {

class RttMeter {
 public:
  // One ping is out at a time. A connection that lags is measured as often as that allows.
  bool ping_due(Tick now) const;
  // Returns the payload of a ping that leaves now.
  std::string start_ping(std::uint64_t nonce, Tick now);
  // A pong with any other payload measures nothing.
  void on_pong(std::string_view payload, Tick now);
  // Takes a measurement that was made elsewhere.
  void record(Millis rtt) { rtt_ = rtt; }

  // The latest measurement. It is not averaged, as its ping usually travelled with the opponent's move.
  std::optional<Millis> rtt() const { return rtt_; }
  // What a move on this connection is to be compensated for.
  Millis lag() const;

 private:
  std::optional<std::uint64_t> nonce_;  // Of the ping that is out.
  Tick pinged_at_;
  std::optional<Millis> rtt_;
};

}  // namespace daeguk::session
