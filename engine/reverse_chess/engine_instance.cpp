#include "engine/reverse_chess/engine_instance.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::engine::reverse_chess {
namespace {

constexpr int run_up = 3;  // Depths between a turn's first and the last that the turn before finished.

}  // namespace

Choice Player::think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                     std::stop_token stop) {
  const Game& game = rules::game_of<Game>(table);
  if (const MoveList moves = game.legal_moves(); moves.size() == 1) return {to_text(moves[0])};
  if (!ideas_.memory) memory_ = Memory(depth_);

  Budget budget(strength, std::move(stop));
  const auto [best, depth_finished] = deepen(game, strength, budget, Random(seed));
  // It rises by one at a time, since a forcing position goes far deeper than the quiet one after it will.
  if (ideas_.head_start && !is_decided(best.score))
    first_depth_ = std::clamp(depth_finished - run_up, 1, first_depth_ + 1);
  return {to_text(best.move), best.score, best.depth, budget.nodes()};
}

// Searches the opponent's choice for the table's sake, which is ready for the strongest replies above all.
void Player::ponder(const rules::Table& table, const Strength& strength, std::stop_token stop) {
  if (!ideas_.pondering) return;
  Game game = rules::game_of<Game>(table);
  while (!game.ending() && game.legal_moves().size() == 1) game.play(game.legal_moves()[0]);
  if (game.ending()) return;
  Budget budget(strength, std::move(stop));
  deepen(game, strength, budget, Random(0));
}

// Depths double on the way to the first, so that there is a fair move in hand if that proves too deep.
Player::Verdict Player::deepen(const Game& game, const Strength& strength, Budget& budget, Random random) {
  Search search(game, ideas_, memory_, budget);
  auto candidates = candidates_among<Move>(game.legal_moves(), strength, random);
  const int first = std::min(first_depth_, strength.depth);
  Verdict verdict{candidates.front()};
  for (int depth = 1; depth <= strength.depth;
       depth = depth < first ? std::min(2 * depth, first) : depth + 1) {
    const bool was_decided = verdict.depth_finished > 0 && is_decided(verdict.best.score);
    search_root(search, candidates, depth, budget);
    if (ideas_.partial_depth || !budget.spent()) verdict.best = candidates.front();
    if (!budget.spent()) verdict.depth_finished = depth;
    // A known result gets one depth more, which may find a quicker win or a longer defence.
    if ((was_decided && is_decided(verdict.best.score)) || budget.half_spent()) break;
  }
  return verdict;
}

}  // namespace daeguk::engine::reverse_chess
