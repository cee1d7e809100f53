// What the policy network is shown: the board as the mover sits at it, the last moves, and a shallow search's
// scores. Every input is 0 or 1, so a group of them is a set of bits.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/janggi/graded/move_scores.hpp"

namespace daeguk::engine::janggi {

// The first bit of each group. A group for kinds has seven.
namespace square_inputs {
inline constexpr int ours = 0;
inline constexpr int theirs = 7;
inline constexpr int attacked_by_us = 14;  // By kind, and then twice by any.
inline constexpr int attacked_by_them = 22;
inline constexpr int last_moves = 30;  // From and to, of the last four.
inline constexpr int count = 38;
}  // namespace square_inputs

namespace board_inputs {
inline constexpr int is_han = 0;
inline constexpr int leads = 1;
inline constexpr int in_check = 2;
inline constexpr int in_bikjang = 3;
inline constexpr int best_score = 4;  // One of seven ranges.
inline constexpr int after_capture = 11;
inline constexpr int mirrored = 12;  // People are not alike to left and right.
inline constexpr int count = 13;
}  // namespace board_inputs

// Of the position after the move.
namespace move_inputs {
inline constexpr int newly_attacks = 0;
inline constexpr int theirs_hang = 7;
inline constexpr int ours_hang = 14;
inline constexpr int passes = 21;
inline constexpr int makes_bikjang = 22;
inline constexpr int is_attacked = 23;
inline constexpr int is_defended = 24;
inline constexpr int repeats = 25;
inline constexpr int goes_back = 26;
inline constexpr int takes_last_mover = 27;
inline constexpr int count = 28;
}  // namespace move_inputs

inline constexpr int policy_depths = 4;  // A deeper search's scores stand in for the last of these.
inline constexpr int loss_ranges = 16;

struct MoveInput {
  std::uint32_t bits;
  std::uint8_t from;
  std::uint8_t to;
  std::array<std::uint8_t, policy_depths> losses;  // At each depth, how far it is behind the best: a range.
};

struct PolicyInput {
  std::array<std::uint64_t, square_count> squares{};
  std::uint32_t board = 0;
  int depth = 0;  // The last of `losses` that was searched, from 1.
  std::vector<MoveInput> moves;
};

// The network is not shown what the `overlooked` pieces attack.
PolicyInput policy_input(const Game& game, const MoveList& moves, const MoveScores& scores,
                         Bitboard overlooked = {});

// With left and right exchanged. The moves keep their order.
PolicyInput mirrored(PolicyInput input);

}  // namespace daeguk::engine::janggi
