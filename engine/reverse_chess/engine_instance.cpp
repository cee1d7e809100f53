#include "engine/reverse_chess/engine_instance.hpp"

#include <algorithm>

namespace daeguk::engine::reverse_chess {
namespace {

// Depths between a turn's first and the last that the turn before finished.
constexpr int warm_up_depths = 3;

}  // namespace

SearchResult EngineInstance::think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                                   StopSignal stop) {
  const Game& game = rules::game_of<Game>(table);
  if (const MoveList moves = game.legal_moves(); moves.size() == 1) return {to_text(moves[0])};
  if (!features_.persistent_tt) tt_ = TwoTierTable(depth_);

  SearchLimits limits(strength, stop);
  const auto [best, depth_finished] = iterative_deepening(game, strength, limits, Random(seed));
  // It rises by one at a time, since a forcing position goes far deeper than the quiet one after it will.
  if (features_.skip_depths && !is_decisive(best.score))
    first_depth_ = std::clamp(depth_finished - warm_up_depths, 1, first_depth_ + 1);
  return {to_text(best.move), best.score, best.depth, limits.nodes()};
}

// Searches the opponent's move to fill the transposition table, above all for the strongest replies.
void EngineInstance::ponder(const rules::Table& table, const Strength& strength, StopSignal stop) {
  if (!features_.pondering) return;
  Game game = rules::game_of<Game>(table);
  while (!game.ending() && game.legal_moves().size() == 1) game.play(game.legal_moves()[0]);
  if (game.ending()) return;
  SearchLimits limits(strength, stop);
  iterative_deepening(game, strength, limits, Random(0));
}

// Depths double on the way to the first, so that there is a fair move in hand if that proves too deep.
EngineInstance::Iteration EngineInstance::iterative_deepening(const Game& game, const Strength& strength,
                                                              SearchLimits& limits, Random random) {
  Search search(game, features_, tt_, limits);
  auto root_moves = make_root_moves<Move>(game.legal_moves(), strength, random);
  const int first = std::min(first_depth_, strength.depth);
  Iteration result{root_moves.front()};
  for (int depth = 1; depth <= strength.depth;
       depth = depth < first ? std::min(2 * depth, first) : depth + 1) {
    const bool was_decisive = result.depth_finished > 0 && is_decisive(result.best.score);
    search_root(search, root_moves, depth, limits);
    if (features_.partial_iteration || !limits.reached()) result.best = root_moves.front();
    if (!limits.reached()) result.depth_finished = depth;
    // A decisive score gets one iteration more, which may find a quicker win or a longer defence.
    if ((was_decisive && is_decisive(result.best.score)) || limits.soft_limit_reached()) break;
  }
  return result;
}

}  // namespace daeguk::engine::reverse_chess
