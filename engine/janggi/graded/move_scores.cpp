#include "engine/janggi/graded/move_scores.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>

namespace daeguk::engine::janggi {
namespace {

constexpr Score scoring_window = 60;

// How far behind the best a move may be, and still get an exact score.
constexpr Score scoring_margin(int depth) { return depth == 1 ? 2000 : std::max(700 - 100 * depth, 150); }

// A null window is cheaper, so each move's score is first tested against `floor`, and then sought near the
// one that is `expected`.
Score score_above(Search& search, Move move, int depth, Score floor, Score expected) {
  if (depth == 1) return search.search_move(move, depth, floor, infinite);
  if (expected <= floor + scoring_window) {
    const Score bound = search.search_move(move, depth, floor, floor + 1, true);
    if (bound <= floor) return bound;
    expected = bound;
  }
  const Score low = std::max(expected - scoring_window, floor);
  const Score high = std::min(expected + scoring_window, infinite);
  const Score score = search.search_move(move, depth, low, high);
  if (score > low && score < high) return score;
  return score <= floor ? score : search.search_move(move, depth, floor, infinite);
}

}  // namespace

MoveScores score_moves(const Game& game, const MoveList& moves, int depth, Bitboard overlooked) {
  const SearchConfig config{graded_search, &shipped_network(), fixed_parameters};
  const Strength budget{.depth = depth, .nodes = scoring_nodes};
  auto tt = TranspositionTable<Move>::for_strength(budget);
  const auto thread_data = std::make_unique<ThreadData>(config.features);
  SearchLimits limits(budget, {});
  Search search(game, {}, config, tt, *thread_data, limits);
  search.overlook(overlooked);

  MoveScores result;
  std::vector<Score> scores(moves.size());
  std::vector<std::size_t> order(moves.size());
  std::iota(order.begin(), order.end(), 0);
  for (int now = 1; now <= depth && !limits.soft_limit_reached(); ++now) {
    Score best = -infinite;
    for (const std::size_t index : order) {
      const Score floor = std::max(best - scoring_margin(now), -infinite);
      const Score score = score_above(search, moves[index], now, floor, scores[index]);
      // A bound says less than a shallower search that found the move worse still.
      scores[index] =
          score <= floor && now > 1 && !is_decisive(scores[index]) ? std::min(score, scores[index]) : score;
      best = std::max(best, score);
    }
    if (limits.reached() && now > 1) break;
    result.by_depth.push_back(scores);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return scores[index]; });
  }
  result.nodes = limits.nodes();
  return result;
}

}  // namespace daeguk::engine::janggi
