#include "server/match/clock.hpp"

#include "tests/server/support.hpp"

namespace daeguk::test {

using match::Clock;
using match::ClockReading;
using match::TimeControl;

TEST_CASE("a move in main time earns the increment") {
  const TimeControl control{.main = 60s, .increment = 5s};
  CHECK(control.after_move(control.fresh(), 10s) == Clock{55s, 0});
  CHECK(control.allowance(control.fresh()) == 60s);
}

TEST_CASE("a move within a byo-yomi period keeps it, and letting one run out spends it") {
  const TimeControl control{.main = 10s, .increment = 5s, .byoyomi = 30s, .periods = 3};
  CHECK(control.read(control.fresh(), 4s) == ClockReading{{6s, 3}, 30s});
  CHECK(control.read(control.fresh(), 39s) == ClockReading{{0s, 3}, 1s});
  CHECK(control.read(control.fresh(), 40s) == ClockReading{{0s, 2}, 30s});
  CHECK(control.after_move(control.fresh(), 39s) == Clock{0s, 3});
  CHECK(control.after_move(control.fresh(), 99s) == Clock{0s, 1});
  CHECK(control.allowance(control.fresh()) == 100s);
  CHECK(control.read(control.fresh(), 100s) == ClockReading{});
}

TEST_CASE("a clock with no time on it is flawed") {
  CHECK(TimeControl{.increment = 5s}.validate());
  CHECK(TimeControl{.byoyomi = 30s}.validate());
  CHECK(TimeControl{.periods = 3}.validate());
  CHECK(!TimeControl{.byoyomi = 30s, .periods = 1}.validate());
}

TEST_CASE("an AI that takes all its thinking time lasts a hundred moves") {
  for (const TimeControl control : {TimeControl{.main = 1s}, TimeControl{.main = 1s, .increment = 10s},
                                    TimeControl{.main = 5s, .byoyomi = 1s, .periods = 3}}) {
    Clock clock = control.fresh();
    for (int move = 0; move < 100; ++move) clock = control.after_move(clock, control.thinking_time(clock));
    CHECK(control.allowance(clock) > 0ms);
    CHECK(clock.periods == control.periods);
  }
}

}  // namespace daeguk::test
