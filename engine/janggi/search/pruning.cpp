// Forward pruning, reductions and extensions; parameters.hpp has their numbers. None of it can make a win or
// a loss of a position that is neither: pruning yields no decisive score, and a move is pruned only once
// another is known not to lose.
#include <algorithm>

#include "engine/janggi/search/search.hpp"
#include "engine/janggi/search/tactics.hpp"

namespace daeguk::engine::janggi {

// Returns a score if the node's moves need no search.
std::optional<Score> Search::prune_node(Node& node) {
  if (node.pv_node || node.must_evade || is_decisive(node.beta)) return std::nullopt;
  node.static_eval = node.best_guess();

  // Reverse futility pruning.
  if (features_.futility && parameters_.reverse_futility_applies(node))
    return (node.static_eval + node.beta) / 2;

  // Razoring.
  if (features_.futility && parameters_.razoring_applies(node)) {
    Node captures{.alpha = node.alpha, .beta = node.beta, .key = node.key};
    if (const Score score = quiescence(captures); score <= node.alpha) return score;
  }
  if (const auto score = null_move_search(node)) return score;
  return probcut(node);
}

// Null move pruning: if a shallower search fails high even after a pass, the real moves need no search. A
// real pass can lose on the spot to a second one, so the null move may not be answered by a pass.
std::optional<Score> Search::null_move_search(const Node& node) {
  if (!features_.null_move || game_.just_passed() || !parameters_.null_move_applies(node))
    return std::nullopt;
  stack().is_null_move = true;
  const Score score = search_move(game_.pass(), parameters_.null_move_depth(node), node.alpha, node.beta);
  stack().is_null_move = false;
  if (score < node.beta) return std::nullopt;
  return is_decisive(score) ? node.beta : score;
}

// ProbCut: a capture that beats beta by a wide margin in a shallower search would very likely beat it in this
// one.
std::optional<Score> Search::probcut(const Node& node) {
  if (!features_.probcut || !parameters_.probcut_applies(node)) return std::nullopt;
  const Score beta = parameters_.probcut_beta(node);
  const int depth = node.depth - SearchParameters::probcut_reduction;
  MovePicker picker = picker_for(node);
  picker.skip_quiets();
  picker.skip_bad_captures();
  while (const auto move = picker.next()) {
    if (is_overlooked(node, *move) || !see_ge(game_.position(), *move, beta - stack().static_eval)) continue;
    if (search_move(*move, 0, beta - 1, beta) < beta) continue;
    const Score score = search_move(*move, depth, beta - 1, beta, !node.cut_node);
    if (score < beta || limits_.reached()) continue;
    if (is_decisive(score)) return node.beta;
    tt_.store(node.key, ply_, {*move, score, depth, Bound::lower});
    return score - (beta - node.beta);
  }
  return std::nullopt;
}

// Late move reduction (LMR).
std::optional<Score> Search::reduced_search(const Node& node, const MoveInfo& info, int depth) {
  if (!features_.late_move_reductions || node.depth <= SearchParameters::min_reduced_depth)
    return std::nullopt;
  const bool seldom_refuted = features_.cutoff_count && stack(-1).cutoffs <= 1;
  const int reduction = parameters_.late_move_reduction(node, info) - (seldom_refuted ? 1 : 0);
  const int reduced = std::max(depth - reduction, SearchParameters::min_reduced_depth);
  if (reduced >= depth) return std::nullopt;
  const Score score = search_move(info.move, reduced, node.alpha, node.alpha + 1, true);
  return score <= node.alpha ? std::optional(score) : std::nullopt;
}

// Pruning at shallow depth. A check is never pruned: janggi's mates are mostly made of sacrifices.
bool Search::prune_move(Node& node, const MoveInfo& info, MovePicker& picker) const {
  if (!node.has_non_losing_move() || is_decisive(node.alpha)) return false;

  // Late move pruning (LMP).
  if (features_.late_move_pruning && parameters_.late_move_pruning_applies(node))
    picker.skip_quiets_except_checks();
  if (info.checks) return false;

  // Futility pruning.
  if (features_.futility && info.is_quiet() && !node.must_evade) {
    if (const Score futility_score = parameters_.quiet_futility_score(node); futility_score <= node.alpha) {
      node.best_score = std::max(node.best_score, futility_score);
      picker.skip_quiets_except_checks();
      return true;
    }
  }

  // SEE pruning.
  return features_.see && !picker.known_to_pass_see(info.move) &&
         !see_ge(game_.position(), info.move, -parameters_.see_margin(node, info));
}

bool Search::prune_quiescence_move(Node& node, Move move, MovePicker& picker) const {
  if (!node.has_non_losing_move()) return false;
  if (node.must_evade) {
    if (features_.late_move_pruning) picker.skip_quiets();
    return false;
  }
  const Position& position = game_.position();
  const Kind victim = victim_of(position, move);
  // To take the last piece may end the game.
  if (position.points(other(game_.to_move())) == points_of[victim]) return false;

  // Move count pruning, which spares a recapture.
  if (features_.qsearch_move_count && node.move_count > SearchParameters::qsearch_move_count &&
      move.to != last_ply().move.to && !picker.gives_check(move))
    return true;

  // Futility (delta) pruning.
  if (!features_.futility) return false;
  const Score futility_score = parameters_.capture_futility_score(node, victim);
  if (futility_score > node.alpha || picker.gives_check(move)) return false;
  node.best_score = std::max(node.best_score, futility_score);
  return true;
}

// Singular extension: returns the depth for the move, which is the node's own unless this is the TT move.
// None if a second move also fails high, which ends the node (multi-cut).
std::optional<int> Search::singular_extension(Node& node, Move move) {
  if (!features_.singular_extension || move != node.tt_entry.move ||
      !SearchParameters::is_singular_candidate(node) || ply_ >= 2 * root_depth_)
    return node.depth;
  const Score singular_beta = parameters_.singular_beta(node);
  // The TT move is singular if every other move fails low.
  if (search_excluding_tt_move(node, singular_beta) < singular_beta) return node.depth + 1;
  if (singular_beta < node.beta) return node.tt_entry.score >= node.beta ? node.depth - 1 : node.depth;
  node.best_score = singular_beta;
  node.best_move = move;
  return std::nullopt;
}

// A bound on the moves other than the TT move, at half the depth.
Score Search::search_excluding_tt_move(const Node& node, Score singular_beta) {
  Node others{(node.depth - 1) / 2, singular_beta - 1, singular_beta, node.cut_node};
  others.must_evade = node.must_evade;
  others.static_eval = node.static_eval;
  others.improving = node.improving;
  others.excluded_move = node.tt_entry.move;
  search_moves(others);
  return others.best_score;
}

}  // namespace daeguk::engine::janggi
