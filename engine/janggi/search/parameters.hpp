// The search's guesses at what needs less of a look, with all their numbers. Scores are in hundredths of a
// point.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/janggi/search/node.hpp"

namespace daeguk::engine::janggi::guesses {

// Reductions are summed in parts of a ply.
inline constexpr int ply = 1024;

// 256 times the natural logarithm, in whole numbers so that it is the same on every machine.
inline constexpr auto logarithms = [] {
  std::array<int, 64> table{};
  for (int n = 2; n < std::ssize(table); ++n) table[n] = table[n - 1] + 512 / (2 * n - 1);
  return table;
}();

// What the node's present move loses in depth for coming as late as it does.
inline int lateness(const Node& node) {
  return 1000 + logarithms[std::min(node.depth, 63)] * logarithms[std::min(node.met, 63)] / 125;
}
inline int depth_if_late(const Node& node) { return std::max(node.depth - lateness(node) / ply, 0); }

// In whole plies. It may be below zero.
inline int reduction_of(const Node& node, const Attempt& attempt) {
  int parts = lateness(node) - attempt.merit / 10;
  if (!attempt.is_quiet()) parts -= ply;
  if (attempt.checks) parts -= 2 * ply;
  if (node.on_main_line) parts -= ply;
  if (node.expects_cutoff) parts += ply;
  if (!node.improving) parts += ply / 2;
  return parts / ply;
}
inline constexpr int least_reduced_depth = 2;

inline bool has_met_enough(const Node& node) {
  return node.met > (4 + node.depth * node.depth) / (node.improving ? 1 : 2);
}

// Once a game is as good as won, more material says little, and the way to the mate may be to give it back.
inline Score doubt_at(const Node& node) { return 2 * std::max(std::abs(node.beta) - 1000, 0); }

// The opponent cannot win back so much in so few moves.
inline bool is_far_ahead(const Node& node) {
  const Score margin = 20 + 135 * (node.depth - (node.improving ? 1 : 0)) + doubt_at(node);
  return node.depth <= 8 && node.estimate - margin >= node.beta;
}

// Only a capture could make up so much.
inline bool is_far_behind(const Node& node) {
  return node.depth <= 3 && node.estimate + 450 * node.depth + doubt_at(node) <= node.alpha;
}

// The most that the node's score could be by the quiet moves that are left, and by a capture.
inline Score hope_from_quiet_moves(const Node& node) {
  const int depth = depth_if_late(node);
  return depth > 6 ? infinite : node.estimate + 110 + 95 * depth + doubt_at(node);
}
inline Score hope_from_capture(const Node& node, Kind victim) {
  return node.estimate + value_of(victim) * 5 / 4 + 200;
}

// The most that a move may lose in the exchange on its point, and still be searched.
inline Score loss_allowed(const Node& node, const Attempt& attempt) {
  return attempt.is_quiet() ? 40 * depth_if_late(node) * depth_if_late(node) : 180 * node.depth;
}

inline bool is_worth_a_pass(const Node& node) {
  return node.depth >= 3 && node.estimate - doubt_at(node) >= node.beta;
}
inline int depth_after_pass(const Node& node) {
  return node.depth - 3 - node.depth / 4 - std::min((node.estimate - node.beta) / 300, 3);
}

// The remembered move was good enough, in a search nearly as deep as this one.
inline bool may_be_singular(const Node& node) {
  const Finding<Move>& known = node.known;
  return node.depth >= 6 && known.depth >= node.depth - 3 && !is_decided(known.score) &&
         (known.bound == Bound::at_least || known.bound == Bound::exact);
}
inline Score singular_bar(const Node& node) { return node.known.score - 4 * node.depth; }

inline int merit_for_cutoff(int depth) { return std::min(250 * depth - 100, 2000); }

inline constexpr int aspiration_depth = 4;
inline constexpr Score aspiration_window = 30;

}  // namespace daeguk::engine::janggi::guesses
