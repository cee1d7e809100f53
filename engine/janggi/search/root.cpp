#include "engine/janggi/search/root.hpp"

#include <algorithm>

#include "engine/janggi/search/parameters.hpp"
#include "engine/janggi/search/tactics.hpp"

namespace daeguk::engine::janggi {

Score Root::score_move(Move move, int depth, Score alpha, Score beta) {
  if (beta - alpha == 1) return score_rival(move, depth, alpha);
  if (alpha == -infinite) rivals_ = 0;
  const Score expected = std::max(last_exact_.value_or(infinite), alpha);
  const bool aspires =
      search_.ideas().aspiration && depth >= guesses::aspiration_depth && !is_decided(expected);
  const Score score =
      aspires ? close_in(move, depth, alpha, beta, expected) : search_.score_move(move, depth, alpha, beta);
  if (score > alpha) last_exact_ = score;
  return score;
}

// The moves that have led before come first, and the rest are in no order, so all of those are equally late.
Score Root::score_rival(Move move, int depth, Score bar) {
  constexpr int latest = 10;
  if (!is_decided(bar)) {
    const Position& position = search_.game().position();
    const Node root{.depth = depth,
                    .alpha = bar,
                    .on_main_line = true,
                    .improving = true,
                    .met = std::min(++rivals_, latest)};
    const Attempt attempt{move, victim_of(position, move), Checks(position).include(move)};
    if (const auto score = search_.dismiss_at_a_glance(root, attempt, depth)) return *score;
  }
  return search_.score_move(move, depth, bar, bar + 1, true);
}

// Aspiration: a narrow window is searched sooner, and is widened on the side where the score falls outside.
Score Root::close_in(Move move, int depth, Score alpha, Score beta, Score expected) {
  Score step = guesses::aspiration_window;
  Score low = std::max(expected - step, alpha);
  Score high = std::min(expected + step, beta);
  while (true) {
    const Score score = search_.score_move(move, depth, low, high);
    if (budget_.spent() || score <= alpha || score >= beta || (score > low && score < high)) return score;
    step *= 2;
    if (score <= low) {
      low = is_decided(score) ? alpha : std::max(score - step, alpha);
    } else {
      high = is_decided(score) ? beta : std::min(score + step, beta);
    }
  }
}

}  // namespace daeguk::engine::janggi
