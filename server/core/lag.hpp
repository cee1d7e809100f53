// The numbers that tune lag compensation. docs/players/lag.md gives them to players.
#pragma once

#include <ratio>

#include "server/core/time.hpp"

namespace daeguk::lag {

// A delay shorter than this is scheduling noise, and is not compensated.
inline constexpr Millis negligible{25};
// Between two measurements of a connection with negligible lag.
inline constexpr Millis ping_interval{1000};

// A move's credit is at most `base_credit`, plus `credit_per_second` for each second that the clock gives a
// side in a game of `expected_moves`, and never over `max_credit`.
inline constexpr Millis base_credit{225};
inline constexpr Millis credit_per_second{6};
inline constexpr int expected_moves = 40;
inline constexpr Millis max_credit{1000};

// A side's quota holds this many of the largest credits, and regains this share of one with each move.
inline constexpr int quota_credits = 3;
using Refill = std::ratio<2, 3>;

}  // namespace daeguk::lag
