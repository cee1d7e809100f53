// The numbers that make a player a suspect, and that bound the search. docs/operators/moderation.md lists
// them.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/search/score.hpp"
#include "server/core/time.hpp"

namespace daeguk::suspects::thresholds {

// The work: the players with the most counted wins, and each one's latest wins.
inline constexpr std::int64_t most_players = 200;
inline constexpr std::int64_t most_wins = 1000;
inline constexpr std::size_t most_engine_games = 8;
inline constexpr std::size_t most_engine_games_in_all = 400;

// Wins over opponents who only ever lose to the player. Anyone beats a few newcomers who never return, so
// these must be half of the wins over people, or be over opponents who came back to lose again and again.
inline constexpr std::size_t one_sided_wins = 5;
inline constexpr std::size_t repeated_losses = 3;

// Wins that overlap or are too fast must be this many, and one in so many of the player's wins.
inline constexpr std::size_t overlapping_wins = 3;
inline constexpr std::size_t fast_wins = 5;
inline constexpr std::size_t one_win_in = 10;
// Slower matches are often played side by side.
inline constexpr Millis longest_overlapping = std::chrono::hours(1);
inline constexpr Millis fastest_ply{500};
inline constexpr Millis fastest_win_over_a_person = std::chrono::seconds(20);

// Agreement with the engine. tests/bench/suspects.mjs fits the last two, and measures what they give.
inline constexpr std::string_view engine_game = "janggi";
inline constexpr std::int64_t long_game_plies = 40;
inline constexpr std::size_t opening_plies = 20;
inline constexpr std::size_t last_ply = 100;
inline constexpr std::uint64_t nodes = 25'000;
inline constexpr engine::Score decided = 1000;  // Five soldiers.
inline constexpr engine::Score tolerance = 10;  // A twentieth of one.
inline constexpr int least_moves = 30;
inline constexpr double strongest_people = 0.63;  // The share of moves on which they agree.
inline constexpr double standard_errors = 3.0;    // How far above that a suspect is.

}  // namespace daeguk::suspects::thresholds
