// Judges a list of moves, and prints the position that they lead to: referee janggi a4b4 a7b7
#include <iostream>
#include <span>

#include "shared-rules/table.hpp"

int main(int argc, char** argv) {
  const std::span arguments(argv, argc);
  const daeguk::rules::GameType* game = argc > 1 ? daeguk::rules::find_game(arguments[1]) : nullptr;
  if (game == nullptr) {
    std::cerr << "usage: referee GAME [MOVE...], where GAME is one of:";
    for (const auto* known : daeguk::rules::games()) std::cerr << ' ' << known->name;
    std::cerr << '\n';
    return 2;
  }

  const auto opened = game->open({.rules = game->rule_sets.front()});
  daeguk::rules::Table& table = **opened;  // The usual start is never refused.
  for (const char* text : arguments.subspan(2)) {
    const auto move = table.outcome() ? daeguk::rules::Objection{"the game is over"} : table.check(text);
    if (!move) {
      std::cerr << text << ": " << move.error().why << '\n';
      return 1;
    }
    static_cast<void>(table.play(*move));  // Nor is a move that has passed `check`.
  }
  std::cout << table.position() << '\n';
}
