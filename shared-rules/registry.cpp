// The list of games. A new game adds its line here.
#include <array>

#include "shared-rules/alkkagi/type.hpp"
#include "shared-rules/janggi/type.hpp"
#include "shared-rules/omok/type.hpp"
#include "shared-rules/reverse_chess/type.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::rules {

std::span<const GameType* const> games() {
  static constexpr std::array all{
      &janggi::game_type,
      &omok::game_type,
      &alkkagi::game_type,
      &reverse_chess::game_type,
  };
  return all;
}

const GameType* find_game(std::string_view name) {
  for (const GameType* game : games()) {
    if (game->name == name) return game;
  }
  return nullptr;
}

}  // namespace daeguk::rules
