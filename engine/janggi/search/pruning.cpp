// What the search leaves out, and where it looks further. None of it can make a win or a loss of a position
// that is neither: a guess yields only an estimate, and only once a move is known that does not lose.
#include <algorithm>

#include "engine/janggi/search/parameters.hpp"
#include "engine/janggi/search/search.hpp"
#include "engine/janggi/search/tactics.hpp"

namespace daeguk::engine::janggi {

// Returns a score if the node's moves need no look.
std::optional<Score> Search::prune_node(Node& node) {
  if (node.pv_node || node.must_evade || is_decisive(node.beta)) return std::nullopt;
  // A remembered score, however shallow, is a better estimate.
  if (!is_decisive(node.tt_entry.score) && node.tt_entry.allows_cutoff(node.static_eval, node.static_eval))
    node.static_eval = node.tt_entry.score;
  if (features_.futility && params::reverse_futility_applies(node)) return (node.static_eval + node.beta) / 2;
  if (features_.futility && params::razoring_applies(node)) {
    Node captures{.alpha = node.alpha, .beta = node.beta, .key = node.key};
    if (const Score score = quiescence(captures); score <= node.alpha) return score;
  }
  return null_move_search(node);
}

// Null-move pruning: if a shallower search finds that even a pass is too good, the real moves need no look. A
// real pass can lose on the spot to a second one, so this one is feigned, and may not be answered in kind.
std::optional<Score> Search::null_move_search(const Node& node) {
  if (!features_.null_move || game_.just_passed() || !params::null_move_applies(node)) return std::nullopt;
  stack().is_null_move = true;
  const Score score = search_move(game_.pass(), params::null_move_depth(node), node.alpha, node.beta);
  stack().is_null_move = false;
  if (score < node.beta) return std::nullopt;
  return is_decisive(score) ? node.beta : score;
}

std::optional<Score> Search::reduced_search(const Node& node, const MoveInfo& info, int depth) {
  if (!features_.late_move_reductions || node.depth <= params::min_reduced_depth) return std::nullopt;
  const int reduced = std::max(depth - params::late_move_reduction(node, info), params::min_reduced_depth);
  if (reduced >= depth) return std::nullopt;
  const Score score = search_move(info.move, reduced, node.alpha, node.alpha + 1, true);
  return score <= node.alpha ? std::optional(score) : std::nullopt;
}

// A check is never skipped: janggi's mates are mostly made of sacrifices.
bool Search::prune_move(Node& node, const MoveInfo& info, MovePicker& picker) const {
  if (!node.has_non_losing_move() || is_decisive(node.alpha)) return false;
  if (features_.late_move_pruning && params::late_move_pruning_applies(node))
    picker.skip_quiets_except_checks();
  if (info.checks) return false;
  if (features_.futility && info.is_quiet() && !node.must_evade) {
    if (const Score futility_score = params::quiet_futility_score(node); futility_score <= node.alpha) {
      node.best_score = std::max(node.best_score, futility_score);
      picker.skip_quiets_except_checks();
      return true;
    }
  }
  return features_.see && !picker.known_to_pass_see(info.move) &&
         !see_ge(game_.position(), info.move, -params::see_margin(node, info));
}

bool Search::prune_quiescence_move(Node& node, Move move, MovePicker& picker) const {
  if (!node.has_non_losing_move()) return false;
  if (node.must_evade) {
    if (features_.late_move_pruning) picker.skip_quiets();
    return false;
  }
  const Position& position = game_.position();
  const Kind victim = victim_of(position, move);
  // Taking the last piece may end the game.
  if (!features_.futility || position.points(other(game_.to_move())) == points_of[victim]) return false;
  const Score futility_score = params::capture_futility_score(node, victim);
  if (futility_score > node.alpha || picker.gives_check(move)) return false;
  node.best_score = std::max(node.best_score, futility_score);
  return true;
}

// The node's own depth, unless this is its remembered move and the others have been looked at to see whether
// it stands alone. None if that look found a second move that is too good to allow, which settles the node.
std::optional<int> Search::singular_extension(Node& node, Move move) {
  if (!features_.singular_extension || move != node.tt_entry.move || !params::is_singular_candidate(node) ||
      ply_ >= 2 * root_depth_)
    return node.depth;
  const Score singular_beta = params::singular_beta(node);
  if (search_excluding_tt_move(node, singular_beta) < singular_beta) return node.depth + 1;
  if (singular_beta < node.beta) return node.tt_entry.score >= node.beta ? node.depth - 1 : node.depth;
  node.best_score = singular_beta;
  node.best_move = move;
  return std::nullopt;
}

// A bound on the moves other than the remembered one, at half the depth.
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
