#include "server/app/tools/perft.hpp"

#include <iostream>

#include "server/app/tools/game_arguments.hpp"

namespace daeguk::app {

int run_perft(const PerftOptions& options) {
  // Far past what can finish, and far short of what would overflow the stack.
  constexpr int deepest = 64;
  const rules::GameType& game = game_named(options.game);
  if (game.perft == nullptr) throw std::invalid_argument(options.game + "'s moves cannot be listed");
  if (options.depth < 0 || options.depth > deepest) {
    throw std::invalid_argument("the depth must be from 0 to " + std::to_string(deepest));
  }
  const auto table = open_table(game, {.rules = options.rules, .position = options.position});
  std::cout << game.perft(*table, options.depth) << '\n';
  return 0;
}

}  // namespace daeguk::app
