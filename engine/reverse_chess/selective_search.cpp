#include "engine/reverse_chess/selective_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/search/logarithms.hpp"

namespace daeguk::engine::reverse_chess {
namespace {

constexpr int one_ply = SearchParameters::ply;

// Of the side's own pieces: what they cost it, and where they can go.
struct Burden {
  Score cost = 0;
  Bitboard reach = 0;      // What they attack.
  Bitboard can_enter = 0;  // Where any but the king can move.
};

Burden burden_of(const Position& position, Side side, const SearchParameters& weights) {
  const ByKind<Score> costs{
      {0, weights.pawn, weights.knight, weights.bishop, weights.rook, weights.queen, 0}};
  Burden burden;
  for (Bitboard pieces = position.pieces(side); pieces != 0;) {
    const Square from = take_lowest(pieces);
    const Kind kind = kind_of(position.at(from));
    const Bitboard targets = destinations(position, from);
    burden.cost += costs[kind];
    if (kind == Kind::pawn) {
      burden.cost += weights.pawn_advance * rank_for(side, from) + (targets == 0 ? weights.blocked_pawn : 0);
      burden.reach |= reach_from[from].pawn_captures[side];
    } else {
      burden.cost += (kind == Kind::king ? weights.king_mobility : weights.mobility) * std::popcount(targets);
      burden.reach |= targets;
    }
    if (kind != Kind::king) burden.can_enter |= targets;
  }
  return burden;
}

// A square that a side can enter, and that the other attacks, is a piece that it can give away.
Score weighed_evaluation(const Position& position, const SearchParameters& weights) {
  const Burden ours = burden_of(position, position.to_move(), weights);
  const Burden theirs = burden_of(position, other(position.to_move()), weights);
  const int offers =
      std::popcount(ours.can_enter & theirs.reach) - std::popcount(theirs.can_enter & ours.reach);
  return theirs.cost - ours.cost + weights.intrusion * offers + weights.tempo;
}

}  // namespace

Score SelectiveSearch::search_move(Move move, int depth, Score alpha, Score beta) {
  // Root moves are in no order, so all but the first are equally late.
  const Node root{.depth = depth * one_ply, .forced = must_capture(game_.position()), .move_count = 4};
  const RankedMove ranked = rank(move);
  const int rest = root.depth - cost(root, ranked);
  if (beta - alpha == 1 && !is_decisive(alpha)) {
    const Score score = play_and_search(move, rest - reduction(root, ranked), alpha, beta);
    if (score <= alpha) return score;
  }
  return play_and_search(move, rest, alpha, beta);
}

Score SelectiveSearch::play_and_search(Move move, int depth, Score alpha, Score beta) {
  limits_.count_node();
  game_.play(move);
  selective_depth_ = std::max(selective_depth_, ++ply_);
  const Score score = -search(depth, -beta, -alpha);
  --ply_;
  game_.undo();
  return score;
}

Score SelectiveSearch::search(int depth, Score alpha, Score beta) {
  const Position position = game_.position();
  pv_.clear(ply_);
  if (const auto reason = game_.ending()) return is_win(*reason) ? mate_at(ply_) : 0;
  if (ply_ == max_ply || limits_.reached()) return weighed_evaluation(position, parameters_);
  // Mate distance pruning.
  if (mate_at(ply_ + 1) <= alpha) return alpha;

  // Past the horizon, the search goes on for as long as the side to move is forced.
  Node node{std::max(depth, 0), alpha, beta, position.in_check() || must_capture(position)};
  if (depth <= 0 && !node.forced) return weighed_evaluation(position, parameters_);

  // Transposition table probe. Its depth has one added, since 0 is no entry.
  const bool pv_node = beta - alpha > 1;
  const std::uint64_t key = tt_key_of(game_);
  const int stored_depth = std::min(node.depth / 2 + 1, 255);
  const TTEntry<TTMove> entry = tt_.probe(key, ply_, stored_depth);
  if (!pv_node && (entry.depth >= stored_depth || is_decisive(entry.score)) &&
      entry.allows_cutoff(alpha, beta))
    return entry.score;

  // Reverse futility pruning.
  if (!pv_node && !node.forced && !is_decisive(beta) &&
      weighed_evaluation(position, parameters_) - parameters_.futility_margin -
              parameters_.futility_margin_ply * depth / one_ply >=
          beta)
    return beta;

  const MoveList moves = game_.legal_moves();
  if (moves.size() == 1) {  // It costs no depth.
    const Score score = play_and_search(moves[0], depth, alpha, beta);
    pv_.update(ply_, moves[0]);
    return score;
  }
  search_moves(node, moves, entry.move.move);
  if (!limits_.reached()) {
    tt_.store(key, ply_,
              {node.best_score > alpha ? TTMove{node.best_move} : entry.move, node.best_score, stored_depth,
               bound_of(node.best_score, alpha, beta)});
  }
  return node.best_score;
}

// The TT move, then forcing moves by how few replies they leave, then quiet moves by history.
void SelectiveSearch::search_moves(Node& node, const MoveList& moves, Move tt_move) {
  if (std::ranges::count(moves, tt_move) > 0 && search_child(node, rank(tt_move))) return;
  std::array<RankedMove, MoveList::capacity> storage;  // NOLINT(*-member-init): only `left` is read.
  std::span<RankedMove> left = std::span(storage).first(0);
  for (const Move move : moves) {
    if (move != tt_move) (left = std::span(storage).first(left.size() + 1)).back() = rank(move);
  }
  const int plies = node.depth / one_ply;
  for (int quiet_count = 0; !left.empty(); left = left.subspan(1)) {
    std::swap(left.front(), *std::ranges::max_element(left, {}, &RankedMove::priority));
    // Late move pruning. A side that is losing searches every move, so a loss is never an effect of pruning.
    const bool quiet = !node.forced && left.front().replies == 0;
    if (quiet && quiet_count++ >= parameters_.move_count_base + plies * plies && node.best_score >= -max_eval)
      return;
    if (search_child(node, left.front())) return;
  }
}

// Returns whether the node is finished.
bool SelectiveSearch::search_child(Node& node, const RankedMove& ranked) {
  const Move move = ranked.move;
  const Score alpha = node.alpha;
  const int depth = node.depth - cost(node, ranked);
  Score score = infinite;
  if (++node.move_count > 1) {
    const int reduced = node.best_score >= -max_eval ? std::max(depth - reduction(node, ranked), 1) : depth;
    if (reduced < depth) score = play_and_search(move, reduced, alpha, alpha + 1);
    if (score > alpha) score = play_and_search(move, depth, alpha, alpha + 1);
  }
  if (node.move_count == 1 || (score > alpha && score < node.beta))
    score = play_and_search(move, depth, alpha, node.beta);
  if (limits_.reached()) return true;

  const int bonus = std::min(20 * node.depth, 1500);
  history_of(move).update(score >= node.beta ? bonus : -bonus / 4);
  if (score > alpha && score < node.beta) pv_.update(ply_, move);
  if (score > node.best_score) {
    node.best_score = score;
    node.best_move = move;
    node.alpha = std::max(alpha, score);
  }
  return score >= node.beta;
}

SelectiveSearch::RankedMove SelectiveSearch::rank(Move move) const {
  const Position next = game_.position().after(move);
  const int replies =
      next.in_check() || must_capture(next) ? std::max(static_cast<int>(legal_moves(next).size()), 1) : 0;
  const int forcing_bonus = replies == 0 ? 0 : 2 * HistoryEntry::limit + HistoryEntry::limit / (2 * replies);
  return {move, replies, forcing_bonus + history_of(move).value()};
}

int SelectiveSearch::cost(const Node& node, const RankedMove& ranked) const {
  if (node.forced) return std::max(parameters_.forced_cost / 8, 1);
  if (ranked.replies == 0) return one_ply;
  return std::max((ranked.replies == 1 ? parameters_.forcing_cost : parameters_.leading_cost) / 8, 1);
}

// Late move reduction.
int SelectiveSearch::reduction(const Node& node, const RankedMove& ranked) const {
  const int lateness = scaled_log(node.depth / 4) * scaled_log(node.move_count) / 256;
  const int parts = (node.forced || ranked.replies > 0 ? 0 : parameters_.reduction_base) +
                    parameters_.reduction_late * lateness / 256 -
                    parameters_.reduction_history * history_of(ranked.move).value() / HistoryEntry::limit;
  return std::max(parts / 8, 0);
}

}  // namespace daeguk::engine::reverse_chess
