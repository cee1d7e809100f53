// Positions of every kind for property tests: all those of a few seeded games of random moves.
#pragma once

#include "shared-rules/janggi/setups.hpp"
#include "shared-rules/random.hpp"
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {

void for_random_positions(int games, const auto& check) {
  Random random(11);
  for (int played = 0; played < games; ++played) {
    Game game = *Game::open({.rules = rule_set_names[played % rule_set_names.size()],
                             .setups = {{random.pick(setup_codes), random.pick(setup_codes)}}});
    for (; !game.ending(); game.play(random.pick(game.legal_moves()))) {
      INFO(game.position_text());
      check(game);
    }
  }
}

}  // namespace daeguk::janggi::testing
