// A game clock as a plain value: main time with an increment, then byo-yomi.
#pragma once

#include <optional>

#include "server/core/refusal.hpp"
#include "server/core/time.hpp"

namespace daeguk::match {

// What one side has when its turn begins.
struct Clock {
  Millis main{};
  int periods = 0;

  bool operator==(const Clock&) const = default;
};

// A clock partway through a turn.
struct ClockReading {
  Clock clock;
  Millis period_left{};  // Of the byo-yomi period under way, or of the next one.

  bool operator==(const ClockReading&) const = default;
};

struct TimeControl {
  static constexpr Millis longest = std::chrono::days(1);
  static constexpr int most_periods = 100;
  static constexpr int most_days = 14;

  Millis main{};
  Millis increment{};
  Millis byoyomi{};
  int periods = 0;
  int days = 0;  // Above 0 in correspondence, which runs on the wall clock.

  // So many days a move is one period of that length.
  static TimeControl of_days(int count) {
    return {.byoyomi = std::chrono::days(count), .periods = 1, .days = count};
  }

  Clock fresh() const { return {main, byoyomi > Millis{} ? periods : 0}; }
  // How long a turn may last before the flag falls.
  Millis allowance(Clock clock) const { return clock.main + (clock.periods * byoyomi); }
  ClockReading read(Clock clock, Millis elapsed) const;
  Clock after_move(Clock clock, Millis elapsed) const;
  // How long an AI may think about one move, and still last the game.
  Millis thinking_time(Clock clock) const;

  // Why a match cannot be played on it, if it cannot.
  std::optional<Refusal> validate() const;

  auto operator<=>(const TimeControl&) const = default;
};

}  // namespace daeguk::match
