#include "engine/reverse_chess/search.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::engine::reverse_chess {
namespace {

constexpr Score draw = 0;

int cost_of(bool only_move, bool forcing) {
  if (only_move) return 0;
  return forcing ? 1 : 2;
}

}  // namespace

Search::Search(Game game, SearchFeatures features, TwoTierTable& tt, SearchLimits& limits)
    : game_(std::move(game)),
      features_(features),
      tt_(tt),
      limits_(limits),
      static_eval_(evaluate(game_.position())) {}

Search::MoveInfo Search::classify(Move move, bool only_move) const {
  if (!features_.move_ordering && !features_.variable_depth) return {move, only_move, false};
  const Position next = game_.position().after(move);
  return {move, only_move, next.in_check() || must_capture(next)};
}

Score Search::play_and_search(MoveInfo info, int depth, Score alpha, Score beta) {
  limits_.count_node();
  const Score before = std::exchange(static_eval_, loss_by(game_.position(), info.move) - static_eval_);
  game_.play(info.move);
  ++ply_;
  const int cost = features_.variable_depth ? cost_of(info.only_move, info.forcing) : 1;
  const Score score = -enter_node(depth - cost, -beta, -alpha, info.forcing);
  --ply_;
  game_.undo();
  static_eval_ = before;
  return score;
}

Score Search::enter_node(int depth, Score alpha, Score beta, bool forced) {
  if (const auto reason = game_.ending()) {
    if (reason == Reason::repetition) ++repetitions_seen_;
    return is_win(*reason) ? mate_at(ply_) : draw;
  }
  if (ply_ == max_ply || limits_.reached()) return static_eval_;
  if (depth > 0) return search(depth, alpha, beta);
  if (!forced || !features_.variable_depth) return static_eval_;
  // Quiescence: past the horizon, an only move is still searched, since it costs no depth.
  const MoveList moves = game_.legal_moves();
  return moves.size() == 1 ? play_and_search(classify(moves[0], true), depth, alpha, beta) : static_eval_;
}

Score Search::search(int depth, Score alpha, Score beta) {
  const std::uint64_t key = tt_key_of(game_);
  const TTEntry<TTMove> tt_entry =
      features_.transposition_table ? tt_.probe(key, ply_, depth) : TTEntry<TTMove>{};
  if (tt_entry.depth >= depth && tt_entry.allows_cutoff(alpha, beta)) return tt_entry.score;

  Node node{depth, alpha, beta};
  const std::uint64_t repetitions_before = repetitions_seen_;
  search_moves(node, tt_entry.move);
  // The TT outlives this search, and an aborted search has no valid score.
  if (!features_.transposition_table || limits_.reached()) return node.best_score;

  // A draw by repetition may not be there when the position is reached another way.
  const bool path_dependent = node.best_score == draw && repetitions_seen_ != repetitions_before;
  const Bound bound = path_dependent ? Bound::none : bound_of(node.best_score, alpha, beta);
  const bool worth_trying_first = node.best_score > alpha || node.best_move.only_move;
  tt_.store(key, ply_, {worth_trying_first ? node.best_move : tt_entry.move, node.best_score, depth, bound});
  return node.best_score;
}

// The TT move often causes a cutoff before any others are generated. Two positions can share a key, so it is
// checked first.
void Search::search_moves(Node& node, TTMove tt_move) {
  if (is_legal(game_.position(), tt_move.move)) {
    if (search_child(node, classify(tt_move.move, tt_move.only_move)) || tt_move.only_move) return;
  }
  const MoveList moves = game_.legal_moves();
  MoveList quiet;
  for (const Move move : moves) {
    if (move == tt_move.move) continue;
    const MoveInfo info = classify(move, moves.size() == 1);
    if (features_.move_ordering && !info.forcing) {
      quiet.add(move);
    } else if (search_child(node, info)) {
      return;
    }
  }
  for (const Move move : quiet) {
    if (search_child(node, {move, moves.size() == 1, false})) return;
  }
}

// Returns whether the node is finished.
bool Search::search_child(Node& node, MoveInfo info) {
  const Score score = play_and_search(info, node.depth, node.alpha, node.beta);
  if (score > node.best_score) {
    node.best_score = score;
    node.best_move = {info.move, info.only_move};
    node.alpha = std::max(node.alpha, score);
  }
  return (features_.alpha_beta && score >= node.beta) || limits_.reached();
}

}  // namespace daeguk::engine::reverse_chess
