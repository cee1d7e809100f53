#include "engine/omok/search.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

constexpr int whole_move = 4;
// The fewer the answers, the less depth one costs.
constexpr EnumArray<Pressure, int, 3> depth_costs{{whole_move, 2, 0}};
constexpr int deepest_ply = max_ply / 2 - 4;
constexpr std::uint64_t leaf_nodes = 24;  // For the win by fours that is looked for at each leaf.
constexpr Score futility_margin = 40;     // For each quarter of a move still to search.

// A free choice is made among the best few points, and later ones are searched less deeply.
constexpr int width_at(int depth) { return 6 + depth / 2; }
constexpr int reduction_for(int tried) { return std::clamp(tried - 2, 0, 2 * whole_move); }

}  // namespace

Search::Search(Field& field, ThreatSearch& threats, Budget& budget, int depth)
    : field_(&field), threats_(&threats), budget_(&budget), transpositions_(depth) {}

Score Search::score_move(Point move, int depth, Score alpha, Score beta) {
  return score_after(move, whole_move * (depth - 1), alpha, beta, 0);
}

Score Search::score_after(Point move, int depth, Score alpha, Score beta, int ply) {
  if (budget_->spent()) return 0;
  budget_->count_node();
  field_->play(move);
  const Score score = -score_node(depth, -beta, -alpha, ply + 1);
  field_->undo();
  return score;
}

// Having the move is worth more the more there is to attack with.
Score Search::estimate() const {
  const Side us = field_->to_move();
  return std::clamp(field_->total_value(us) * 5 / 4 - field_->total_value(other(us)), -max_estimate,
                    max_estimate);
}

Score Search::score_leaf(int ply) {
  const auto win = threats_->by_fours(leaf_nodes);
  return win ? mate_at(ply + win->plies) : estimate();
}

Score Search::score_node(int depth, Score alpha, Score beta, int ply) {
  const Situation situation = situation_of(*field_, ply);
  if (situation.result) return *situation.result;
  if (ply >= deepest_ply) return estimate();
  if (mate_at(ply + 5) <= alpha) return alpha;  // Any quicker win is in `situation`.

  const bool free = situation.pressure == Pressure::none;
  if (free && depth <= 0) return score_leaf(ply);
  const bool null_window = beta - alpha == 1;
  if (free && null_window && !is_decided(beta) && estimate() - futility_margin * depth >= beta) return beta;

  depth = std::max(depth, 0);
  const Finding<Point> known = transpositions_.find(field_->key(), ply);
  if (known.depth >= depth && known.settles(alpha, beta)) return known.score;

  const auto favourite = known.bound == Bound::none ? std::nullopt : std::optional(known.move);
  const Finding<Point> best =
      try_moves({*field_, free ? field_->near_stones() : situation.answers, favourite}, situation.pressure,
                depth, alpha, beta, ply);
  if (!budget_->spent()) transpositions_.store(field_->key(), ply, best);
  return best.score;
}

Finding<Point> Search::try_moves(MovePicker moves, Pressure pressure, int depth, Score alpha, Score beta,
                                 int ply) {
  const bool free = pressure == Pressure::none;
  const int rest = depth - depth_costs[pressure];
  // With no legal move to try: a draw on a full board, or else a three that cannot be answered.
  Finding<Point> best{.score = free ? 0 : -mate_at(ply + 4), .depth = depth};
  Score bar = alpha;
  int tried = 0;
  while (const auto move = moves.next()) {
    // A side that is losing looks at every point, so a loss is never an effect of the narrow choice.
    const bool losing = tried == 0 || best.score < -max_estimate;
    if (!losing && free && tried >= width_at(depth)) break;
    // Past the horizon, fours that only put off a three would go on without end.
    const bool stalling = pressure == Pressure::three && depth == 0 && tried > 0 &&
                          field_->merit(field_->to_move(), *move).threat == Threat::four;
    if (stalling && !losing) continue;

    const int reduced = free ? rest - reduction_for(tried) : rest;
    Score score = tried == 0 ? bar + 1 : score_after(*move, reduced, bar, bar + 1, ply);
    if (score > bar && (tried == 0 || reduced < rest || score < beta))
      score = score_after(*move, rest, bar, beta, ply);
    if (budget_->spent()) break;
    if (tried++ == 0 || score > best.score) best = {*move, score, depth};
    bar = std::max(bar, score);
    if (bar >= beta) break;
  }
  best.bound = bound_of(best.score, alpha, beta);
  return best;
}

}  // namespace daeguk::engine::omok
