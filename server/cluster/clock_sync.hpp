// Tells how long ago another server's monotonic clock showed a time, and so how long a message was held up.
//
// Those clocks share no origin, and wall clocks may be skewed or jump. So each server broadcasts its clock,
// and the quickest recent sample gives the offset, as in NTP's clock filter. That sample's own transit counts
// as part of the offset, so a delay is underestimated, if anything.
#pragma once

#include <deque>
#include <map>

#include "server/cluster/message_bus.hpp"
#include "server/cluster/messages.hpp"
#include "server/core/timer_queue.hpp"

namespace daeguk::cluster {

class ClockSync {
 public:
  // A longer wait for the bus or the database is a failure, and then the turn starts over.
  static constexpr Millis longest_age = 3 * lease_term;

  ClockSync(MessageBus& bus, TimerQueue& timers) : bus_(bus), timers_(timers) {}

  // A time on this server's clock, for a message.
  static wire::Number stamp(Tick time) { return time.time_since_epoch().count(); }
  // Zero if it cannot be known, as when the server is of a version that sends no stamps.
  Millis age(Epoch server, wire::Number stamp) const;

  // Broadcasts a sample now, and at intervals from now on.
  void publish();
  void handle(Epoch from, const wire::ClockSample& message);
  void departed(Epoch server) { offsets_.erase(server); }
  void cut_off();

 private:
  wire::Number now() const { return stamp(timers_.now().tick); }

  MessageBus& bus_;
  TimerQueue& timers_;
  Timer timer_{timers_, [this] { publish(); }};
  // Of each recent sample: this server's clock as it came, less its sender's as it left.
  std::map<Epoch, std::deque<wire::Number>> offsets_;
};

}  // namespace daeguk::cluster
