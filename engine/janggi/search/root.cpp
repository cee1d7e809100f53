#include "engine/janggi/search/root.hpp"

#include <algorithm>

#include "engine/janggi/search/tactics.hpp"

namespace daeguk::engine::janggi {

Score Root::search_move(Move move, int depth, Score alpha, Score beta) {
  if (beta - alpha == 1) return null_window_search(move, depth, alpha);
  if (alpha == -infinite) move_count_ = 0;
  const Score expected = std::max(last_exact_.value_or(infinite), alpha);
  const bool use_aspiration =
      search_.features().aspiration && depth >= SearchParameters::aspiration_depth && !is_decisive(expected);
  const Score score = use_aspiration ? aspiration_search(move, depth, alpha, beta, expected)
                                     : search_.search_move(move, depth, alpha, beta);
  if (score > alpha) last_exact_ = score;
  return score;
}

// Late move reductions at the root. Former best moves come first and the rest are in no order, so all of
// those are equally late.
Score Root::null_window_search(Move move, int depth, Score alpha) {
  constexpr int max_move_count = 10;
  if (!is_decisive(alpha)) {
    const Position& position = search_.game().position();
    const Node root{.depth = depth,
                    .alpha = alpha,
                    .pv_node = true,
                    .improving = true,
                    .move_count = std::min(++move_count_, max_move_count)};
    const MoveInfo info{move, victim_of(position, move), CheckInfo(position).gives_check(move)};
    if (const auto score = search_.reduced_search(root, info, depth)) return *score;
  }
  return search_.search_move(move, depth, alpha, alpha + 1, true);
}

// Aspiration window: a narrow window is searched sooner, and is widened on the side where the search fails.
Score Root::aspiration_search(Move move, int depth, Score alpha, Score beta, Score expected) {
  Score delta = search_.parameters().aspiration_window;
  Score low = std::max(expected - delta, alpha);
  Score high = std::min(expected + delta, beta);
  while (true) {
    const Score score = search_.search_move(move, depth, low, high);
    if (limits_.reached() || score <= alpha || score >= beta || (score > low && score < high)) return score;
    delta *= 2;
    if (score <= low) {
      low = is_decisive(score) ? alpha : std::max(score - delta, alpha);
    } else {
      high = is_decisive(score) ? beta : std::min(score + delta, beta);
    }
  }
}

}  // namespace daeguk::engine::janggi
