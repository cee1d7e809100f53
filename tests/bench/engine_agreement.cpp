// The two steps by which `daeguk admin suspects` compares a player with the engine, for suspects.mjs. Each
// answers every line of its input with a line.
//
//     engine_agreement count   RULES, POSITION, SIDE and MOVES, with tabs between -> MOVES AGREED
//     engine_agreement flag    MOVES AGREED -> 1 or 0
#include "server/suspects/engine_agreement.hpp"

#include <iostream>
#include <string>

#include "server/core/text.hpp"
#include "server/suspects/thresholds.hpp"

namespace daeguk::suspects {
namespace {

int count_each_game() {
  const rules::GameType* game = rules::find_game(thresholds::engine_game);
  for (std::string text; std::getline(std::cin, text);) {
    const auto fields = split(text, '\t');
    if (fields.size() != 4) {
      std::cerr << "a game has four fields: " << text << '\n';
      return 1;
    }
    const auto moves = split(fields[3], ' ');
    const Agreement found =
        engine_agreement({game, std::string(fields[0]), std::string(fields[1]), {moves.begin(), moves.end()}},
                         fields[2] == game->sides[Side::first] ? Side::first : Side::second);
    std::cout << found.moves << ' ' << found.agreed << '\n';
  }
  return 0;
}

int flag_each_player() {
  for (Agreement player; std::cin >> player.moves >> player.agreed;)
    std::cout << is_beyond_people(player) << '\n';
  return 0;
}

}  // namespace
}  // namespace daeguk::suspects

int main(int argc, char** argv) {
  const std::string_view command = argc == 2 ? argv[1] : "";
  if (command == "count") return daeguk::suspects::count_each_game();
  if (command == "flag") return daeguk::suspects::flag_each_player();
  std::cerr << "usage: engine_agreement count|flag\n";
  return 1;
}
