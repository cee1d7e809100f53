// The server's two kinds of time. Nothing below `app/` and `transport/` reads a clock: time is passed in.
#pragma once

#include <chrono>
#include <string>

namespace daeguk {

using Millis = std::chrono::milliseconds;

// Never jumps, and means nothing after a restart. Game clocks and timers run on it.
using Tick = std::chrono::time_point<std::chrono::steady_clock, Millis>;

// May jump. It dates what is stored, and measures the waits that last days.
using Utc = std::chrono::sys_time<Millis>;

struct Now {
  Tick tick;
  Utc utc;
};

// As in 2026-03-01T09:30:00.000Z.
std::string to_text(Utc time);

}  // namespace daeguk
