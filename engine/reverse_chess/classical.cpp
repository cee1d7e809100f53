#include "engine/reverse_chess/classical.hpp"

#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::reverse_chess {

SearchResult think_classically(const Game& game, const Strength& strength, std::uint64_t seed,
                               StopSignal stop, SearchFeatures features) {
  const MoveList moves = game.legal_moves();
  if (moves.size() == 1) return {to_text(moves[0])};
  TwoTierTable tt(strength.depth);
  SearchLimits limits(strength, stop);
  Search search(game, features, tt, limits);
  Random random(seed);
  auto root_moves = make_root_moves<Move>(moves, strength, random);
  const RootMove<Move>& best = root_moves.front();
  for (int depth = 1; depth <= strength.depth; ++depth) {
    const bool was_decisive = depth > 1 && is_decisive(best.score);
    search_root(search, root_moves, depth, limits);
    // A decisive score gets one iteration more, which may find a quicker win or a longer defence.
    if ((was_decisive && is_decisive(best.score)) || limits.soft_limit_reached()) break;
  }
  return {to_text(best.move), best.score, best.depth, limits.nodes()};
}

}  // namespace daeguk::engine::reverse_chess
