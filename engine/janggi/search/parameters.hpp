// The search parameters: every margin, depth and formula of pruning, reduction and extension. Scores are in
// hundredths of a point.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/janggi/search/node.hpp"

namespace daeguk::engine::janggi::params {

// Reductions are summed in parts of a ply.
inline constexpr int ply = 1024;

// 256 times the natural logarithm, in whole numbers so that it is the same on every machine.
inline constexpr auto logarithms = [] {
  std::array<int, 64> table{};
  for (int n = 2; n < std::ssize(table); ++n) table[n] = table[n - 1] + 512 / (2 * n - 1);
  return table;
}();

// Late move reductions (LMR): the part that depends on depth and move count alone.
inline int base_reduction(const Node& node) {
  return 1000 + logarithms[std::min(node.depth, 63)] * logarithms[std::min(node.move_count, 63)] / 125;
}
inline int lmr_depth(const Node& node) { return std::max(node.depth - base_reduction(node) / ply, 0); }

// In whole plies. It may be below zero.
inline int late_move_reduction(const Node& node, const MoveInfo& info) {
  int parts = base_reduction(node) - info.history / 10;
  if (!info.is_quiet()) parts -= ply;
  if (info.checks) parts -= 2 * ply;
  if (node.pv_node) parts -= ply;
  if (node.cut_node) parts += ply;
  if (!node.improving) parts += ply / 2;
  return parts / ply;
}
inline constexpr int min_reduced_depth = 2;

// Late move pruning (LMP).
inline bool late_move_pruning_applies(const Node& node) {
  return node.move_count > (4 + node.depth * node.depth) / (node.improving ? 1 : 2);
}

// Widens the margins on the static evaluation once a game is as good as won: more material says little, and
// the way to the mate may be to give it back.
inline Score winning_margin(const Node& node) { return 2 * std::max(std::abs(node.beta) - 1000, 0); }

// Reverse futility pruning: the opponent cannot win back so much in so few moves.
inline bool reverse_futility_applies(const Node& node) {
  const Score margin = 20 + 135 * (node.depth - (node.improving ? 1 : 0)) + winning_margin(node);
  return node.depth <= 8 && node.static_eval - margin >= node.beta;
}

// Razoring: only a capture could make up so much.
inline bool razoring_applies(const Node& node) {
  return node.depth <= 3 && node.static_eval + 450 * node.depth + winning_margin(node) <= node.alpha;
}

// Futility pruning: the most that the node could score by the quiet moves that are left, and by a capture in
// quiescence search.
inline Score quiet_futility_score(const Node& node) {
  const int depth = lmr_depth(node);
  return depth > 6 ? infinite : node.static_eval + 110 + 95 * depth + winning_margin(node);
}
inline Score capture_futility_score(const Node& node, Kind victim) {
  return node.static_eval + value_of(victim) * 5 / 4 + 200;
}

// SEE pruning: the most that a move may lose by static exchange evaluation, and still be searched.
inline Score see_margin(const Node& node, const MoveInfo& info) {
  return info.is_quiet() ? 40 * lmr_depth(node) * lmr_depth(node) : 180 * node.depth;
}

// The condition and depth of null-move pruning (NMP).
inline bool null_move_applies(const Node& node) {
  return node.depth >= 3 && node.static_eval - winning_margin(node) >= node.beta;
}
inline int null_move_depth(const Node& node) {
  return node.depth - 3 - node.depth / 4 - std::min((node.static_eval - node.beta) / 300, 3);
}

// Singular extension: the TT move was good enough, in a search nearly as deep as this one.
inline bool is_singular_candidate(const Node& node) {
  const TTEntry<Move>& tt_entry = node.tt_entry;
  return node.depth >= 6 && tt_entry.depth >= node.depth - 3 && !is_decisive(tt_entry.score) &&
         (tt_entry.bound == Bound::lower || tt_entry.bound == Bound::exact);
}
inline Score singular_beta(const Node& node) { return node.tt_entry.score - 4 * node.depth; }

inline int history_bonus(int depth) { return std::min(250 * depth - 100, 2000); }

// Aspiration windows: the first depth that has one, and half its first width.
inline constexpr int aspiration_depth = 4;
inline constexpr Score aspiration_window = 30;

}  // namespace daeguk::engine::janggi::params
