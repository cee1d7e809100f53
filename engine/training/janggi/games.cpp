#include "engine/training/janggi/games.hpp"

#include <cstdlib>

#include "shared-rules/janggi/setups.hpp"

namespace daeguk::training {
namespace {

constexpr int adjudication_moves = 4;

}  // namespace

Game random_opening(RuleSet rule_set, int moves, bool with_captures, Random& random) {
  while (true) {
    Game game = *Game::open({.rules = rule_set_names[static_cast<std::size_t>(rule_set)],
                             .setups = {{random.pick(setup_codes), random.pick(setup_codes)}}});
    while (game.moves_made() < moves && !game.ending()) {
      const Bitboard targets = with_captures ? whole_board : ~game.position().occupied();
      const MoveList choices = legal_moves_to(game.position(), rule_set, targets);
      if (choices.empty()) break;
      game.play(random.pick(choices));
    }
    if (game.moves_made() == moves && !game.ending()) return game;
  }
}

Side play_out(Game game, const BySide<Seat>& seats, engine::Score adjudication_score, Random& random,
              const Observer& observe) {
  Side favourite = cho;
  for (int agreed = 0; agreed < adjudication_moves;) {
    if (const auto ending = game.ending()) return ending->winner;
    const Side mover = game.to_move();
    const auto best = seats[mover].instance->think(game, {.nodes = seats[mover].nodes}, random.next());
    if (observe) observe(game, best);
    game.play(best.move);

    const Side ahead = best.score > 0 ? mover : other(mover);
    const bool clear = best.depth > 0 && std::abs(best.score) >= adjudication_score;
    if (!clear || ahead != favourite) agreed = 0;
    if (clear) ++agreed;
    favourite = ahead;
  }
  return favourite;
}

}  // namespace daeguk::training
