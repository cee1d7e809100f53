#include "engine/omok/search.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

constexpr int one_ply = 4;
// Threat extension: the fewer the defences, the less depth one costs.
constexpr EnumArray<OpponentThreat, int, 3> depth_costs{{one_ply, 2, 0}};
constexpr int max_search_ply = max_ply / 2 - 4;
constexpr std::uint64_t leaf_vcf_nodes = 24;  // For the VCF search at each leaf.
constexpr Score futility_margin = 40;         // For each quarter of a ply still to search.

// Late move pruning and late move reductions, where the opponent has no threat.
constexpr int move_count_limit(int depth) { return 6 + depth / 2; }
constexpr int late_move_reduction(int move_count) { return std::clamp(move_count - 2, 0, 2 * one_ply); }

}  // namespace

Search::Search(PatternBoard& board, ThreatSearch& threats, SearchLimits& limits, int depth)
    : board_(&board), threats_(&threats), limits_(&limits), tt_(depth) {}

Score Search::search_move(Point move, int depth, Score alpha, Score beta) {
  return play_and_search(move, one_ply * (depth - 1), alpha, beta, 0);
}

Score Search::play_and_search(Point move, int depth, Score alpha, Score beta, int ply) {
  if (limits_->reached()) return 0;
  limits_->count_node();
  board_->play(move);
  const Score score = -search(depth, -beta, -alpha, ply + 1);
  board_->undo();
  return score;
}

// Having the move is worth more the more there is to attack with.
Score Search::evaluate() const {
  const Side us = board_->to_move();
  return std::clamp(board_->total_value(us) * 5 / 4 - board_->total_value(other(us)), -max_eval, max_eval);
}

Score Search::quiescence(int ply) {
  const auto win = threats_->find_vcf(leaf_vcf_nodes);
  return win ? mate_at(ply + win->plies) : evaluate();
}

Score Search::search(int depth, Score alpha, Score beta, int ply) {
  const ThreatStatus status = threat_status(*board_, ply);
  if (status.result) return *status.result;
  if (ply >= max_search_ply) return evaluate();
  // Mate distance pruning. Any quicker win is in `status`.
  if (mate_at(ply + 5) <= alpha) return alpha;

  const bool unforced = status.opponent_threat == OpponentThreat::none;
  if (unforced && depth <= 0) return quiescence(ply);

  // Reverse futility pruning.
  const bool null_window = beta - alpha == 1;
  if (unforced && null_window && !is_decisive(beta) && evaluate() - futility_margin * depth >= beta)
    return beta;

  // Transposition table probe.
  depth = std::max(depth, 0);
  const TTEntry<Point> tt_entry = tt_.probe(board_->key(), ply);
  if (tt_entry.depth >= depth && tt_entry.allows_cutoff(alpha, beta)) return tt_entry.score;

  const auto tt_move = tt_entry.bound == Bound::none ? std::nullopt : std::optional(tt_entry.move);
  const TTEntry<Point> best =
      search_moves({*board_, unforced ? board_->near_stones() : status.defences, tt_move},
                   status.opponent_threat, depth, alpha, beta, ply);
  if (!limits_->reached()) tt_.store(board_->key(), ply, best);
  return best.score;
}

TTEntry<Point> Search::search_moves(MovePicker moves, OpponentThreat opponent_threat, int depth, Score alpha,
                                    Score beta, int ply) {
  const bool unforced = opponent_threat == OpponentThreat::none;
  const int rest = depth - depth_costs[opponent_threat];
  // With no legal move to try: a draw on a full board, or else a three that cannot be answered.
  TTEntry<Point> best{.score = unforced ? 0 : -mate_at(ply + 4), .depth = depth};
  Score raised_alpha = alpha;
  int move_count = 0;
  while (const auto move = moves.next()) {
    // Late move pruning. A side that is losing searches every point, so a loss is never an effect of pruning.
    const bool losing = move_count == 0 || best.score < -max_eval;
    if (!losing && unforced && move_count >= move_count_limit(depth)) break;
    // Past the horizon, fours that only put off a three would go on without end.
    const bool stalling = opponent_threat == OpponentThreat::three && depth == 0 && move_count > 0 &&
                          board_->point_score(board_->to_move(), *move).threat == Threat::four;
    if (stalling && !losing) continue;

    // Principal variation search, with late move reductions.
    const int reduced = unforced ? rest - late_move_reduction(move_count) : rest;
    Score score = move_count == 0 ? raised_alpha + 1
                                  : play_and_search(*move, reduced, raised_alpha, raised_alpha + 1, ply);
    if (score > raised_alpha && (move_count == 0 || reduced < rest || score < beta))
      score = play_and_search(*move, rest, raised_alpha, beta, ply);
    if (limits_->reached()) break;
    if (move_count++ == 0 || score > best.score) best = {*move, score, depth};
    raised_alpha = std::max(raised_alpha, score);
    if (raised_alpha >= beta) break;
  }
  best.bound = bound_of(best.score, alpha, beta);
  return best;
}

}  // namespace daeguk::engine::omok
