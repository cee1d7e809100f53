#include "engine/reverse_chess/master.hpp"

#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::reverse_chess {
namespace {

std::vector<Move> all_moves(const Game& game) {
  const MoveList moves = game.legal_moves();
  return {moves.begin(), moves.end()};
}

}  // namespace

SearchResult Master::think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                           StopSignal stop) {
  const Game& game = rules::game_of<Game>(table);
  const std::vector<Move> moves = all_moves(game);
  if (moves.size() == 1) return {to_text(moves[0])};
  const SearchInfo<Move> info = search(game, moves, strength, seed, stop);
  const auto& best = info.lines.front();
  return {to_text(best.moves.front()), best.score, best.depth, info.nodes};
}

// Searches the opponent's move to fill the transposition table, above all for the strongest replies.
void Master::ponder(const rules::Table& table, const Strength& strength, StopSignal stop) {
  Game game = rules::game_of<Game>(table);
  while (!game.ending() && game.legal_moves().size() == 1) game.play(game.legal_moves()[0]);
  if (!game.ending()) search(game, all_moves(game), strength, 0, stop);
}

SearchInfo<Move> Master::search(const Game& game, const std::vector<Move>& moves, const Strength& strength,
                                std::uint64_t seed, StopSignal stop, const Report& report) {
  SearchLimits limits(strength, stop);
  SelectiveSearch selective(game, parameters_, tt_, history_, limits);
  Random random(seed);
  auto root_moves = make_root_moves<Move>(moves, strength, random);
  std::vector<Move> pv;
  const auto keep_pv = [&](Move move) {
    pv = {move};
    std::ranges::copy(selective.pv_after_root_move(), std::back_inserter(pv));
  };
  SearchInfo<Move> info;
  // A decisive score gets some iterations more, which may find a quicker win or a longer defence.
  for (int depth = 1, since_decided = 0; since_decided < 3; ++depth) {
    search_root(selective, root_moves, depth, limits, keep_pv);
    const RootMove<Move>& best = root_moves.front();
    if (pv.empty() || pv.front() != best.move) pv = {best.move};
    info = {{{best.depth, best.depth > 0 ? best.score : 0, pv}},
            limits.nodes(),
            selective.selective_depth(),
            tt_.fullness()};
    if (report && best.depth > 0) report(info);
    if (depth >= strength.depth || limits.soft_limit_reached() || stop.stop_requested()) break;
    since_decided = is_decisive(best.score) ? since_decided + 1 : 0;
  }
  return info;
}

}  // namespace daeguk::engine::reverse_chess
