// What the search leaves out, and where it looks further. None of it can make a win or a loss of a position
// that is neither: a guess yields only an estimate, and only once a move is known that does not lose.
#include <algorithm>

#include "engine/janggi/search/parameters.hpp"
#include "engine/janggi/search/search.hpp"
#include "engine/janggi/search/tactics.hpp"

namespace daeguk::engine::janggi {

// Returns a score if the node's moves need no look.
std::optional<Score> Search::settle_by_guess(Node& node) {
  if (node.on_main_line || node.must_answer || is_decided(node.beta)) return std::nullopt;
  // A remembered score, however shallow, is a better estimate.
  if (!is_decided(node.known.score) && node.known.settles(node.estimate, node.estimate))
    node.estimate = node.known.score;
  if (ideas_.futility && guesses::is_far_ahead(node)) return (node.estimate + node.beta) / 2;
  if (ideas_.futility && guesses::is_far_behind(node)) {
    Node captures{.alpha = node.alpha, .beta = node.beta, .key = node.key};
    if (const Score score = quiesce(captures); score <= node.alpha) return score;
  }
  return refute_by_passing(node);
}

// Null-move pruning: if a shallower search finds that even a pass is too good, the real moves need no look. A
// real pass can lose on the spot to a second one, so this one is feigned, and may not be answered in kind.
std::optional<Score> Search::refute_by_passing(const Node& node) {
  if (!ideas_.passing || game_.just_passed() || !guesses::is_worth_a_pass(node)) return std::nullopt;
  frame().feigns_pass = true;
  const Score score = score_move(game_.pass(), guesses::depth_after_pass(node), node.alpha, node.beta);
  frame().feigns_pass = false;
  if (score < node.beta) return std::nullopt;
  return is_decided(score) ? node.beta : score;
}

std::optional<Score> Search::dismiss_at_a_glance(const Node& node, const Attempt& attempt, int depth) {
  if (!ideas_.reductions || node.depth <= guesses::least_reduced_depth) return std::nullopt;
  const int reduced = std::max(depth - guesses::reduction_of(node, attempt), guesses::least_reduced_depth);
  if (reduced >= depth) return std::nullopt;
  const Score score = score_move(attempt.move, reduced, node.alpha, node.alpha + 1, true);
  return score <= node.alpha ? std::optional(score) : std::nullopt;
}

// A check is never skipped: janggi's mates are mostly made of sacrifices.
bool Search::skips(Node& node, const Attempt& attempt, Picker& picker) const {
  if (!node.has_a_way_out() || is_decided(node.alpha)) return false;
  if (ideas_.late_pruning && guesses::has_met_enough(node)) picker.drop_quiet_moves_but_checks();
  if (attempt.checks) return false;
  if (ideas_.futility && attempt.is_quiet() && !node.must_answer) {
    if (const Score hope = guesses::hope_from_quiet_moves(node); hope <= node.alpha) {
      node.best = std::max(node.best, hope);
      picker.drop_quiet_moves_but_checks();
      return true;
    }
  }
  return ideas_.exchanges && !picker.knows_safe(attempt.move) &&
         !exchange_reaches(game_.position(), attempt.move, -guesses::loss_allowed(node, attempt));
}

bool Search::skips_past_horizon(Node& node, Move move, Picker& picker) const {
  if (!node.has_a_way_out()) return false;
  if (node.must_answer) {
    if (ideas_.late_pruning) picker.drop_quiet_moves();
    return false;
  }
  const Position& position = game_.position();
  const Kind victim = victim_of(position, move);
  // Taking the last piece may end the game.
  if (!ideas_.futility || position.points(other(game_.to_move())) == points_of[victim]) return false;
  const Score hope = guesses::hope_from_capture(node, victim);
  if (hope > node.alpha || picker.gives_check(move)) return false;
  node.best = std::max(node.best, hope);
  return true;
}

// The node's own depth, unless this is its remembered move and the others have been looked at to see whether
// it stands alone. None if that look found a second move that is too good to allow, which settles the node.
std::optional<int> Search::depth_for(Node& node, Move move) {
  if (!ideas_.singular_extension || move != node.known.move || !guesses::may_be_singular(node) ||
      ply_ >= 2 * root_depth_)
    return node.depth;
  const Score bar = guesses::singular_bar(node);
  if (best_of_the_others(node, bar) < bar) return node.depth + 1;
  if (bar < node.beta) return node.known.score >= node.beta ? node.depth - 1 : node.depth;
  node.best = bar;
  node.best_move = move;
  return std::nullopt;
}

// A bound on the moves other than the remembered one, at half the depth.
Score Search::best_of_the_others(const Node& node, Score bar) {
  Node others{(node.depth - 1) / 2, bar - 1, bar, node.expects_cutoff};
  others.must_answer = node.must_answer;
  others.estimate = node.estimate;
  others.improving = node.improving;
  others.left_out = node.known.move;
  try_moves(others);
  return others.best;
}

}  // namespace daeguk::engine::janggi
