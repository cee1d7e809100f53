#include "server/match/clock.hpp"

#include <algorithm>

namespace daeguk::match {

ClockReading TimeControl::read(Clock clock, Millis elapsed) const {
  if (elapsed >= allowance(clock)) return {};
  if (elapsed <= clock.main)
    return {{clock.main - elapsed, clock.periods}, clock.periods > 0 ? byoyomi : Millis{}};
  const Millis overtime = elapsed - clock.main;
  return {{Millis{}, clock.periods - static_cast<int>(overtime / byoyomi)}, byoyomi - (overtime % byoyomi)};
}

Clock TimeControl::after_move(Clock clock, Millis elapsed) const {
  Clock after = read(clock, elapsed).clock;
  if (after.main > Millis{}) after.main += increment;
  return after;
}

Millis TimeControl::thinking_time(Clock clock) const {
  constexpr int moves_to_plan_for = 40;
  // A byo-yomi period comes back whole after every move, so most of one is always there to use.
  const Millis from_byoyomi = clock.periods > 0 ? byoyomi / 2 : Millis{};
  const Millis from_main = std::min((clock.main / moves_to_plan_for) + (increment / 2), clock.main / 2);
  return std::max(Millis{1}, from_main + from_byoyomi);
}

std::optional<Refusal> TimeControl::validate() const {
  if (allowance(fresh()) > Millis{}) return std::nullopt;
  return Refusal{Code::bad_request, "a clock needs main time, or both byoyomi and periods"};
}

}  // namespace daeguk::match
