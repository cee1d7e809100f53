// Finds the event loop's stalls by a timer that comes late, whether a handler, the kernel or the hypervisor
// held it up.
#pragma once

#include <chrono>

#include "server/core/time.hpp"

namespace daeguk {

class StallDetector {
 public:
  static constexpr Millis interval{50};
  // From one tick to the next. Anything shorter is scheduling noise.
  static constexpr Millis shortest_stall{100};

  explicit StallDetector(Tick now) : last_tick_(now) {}

  // Call it `interval` after the last. Returns how late it is: the event loop's lag.
  Millis tick(Tick now) {
    const Millis lag = now - last_tick_ - interval;
    total_ = stalled_for(now);
    last_tick_ = now;
    return lag;
  }

  // It counts a stall that has only just ended, since other handlers may run before the tick.
  Millis stalled_for(Tick now) const {
    return now - last_tick_ >= shortest_stall ? total_ + (now - last_tick_) : total_;
  }

 private:
  Tick last_tick_;
  Millis total_{};
};

}  // namespace daeguk
