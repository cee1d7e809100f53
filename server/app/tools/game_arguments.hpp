// Turns a command line's game, rule set and position into a table, or throws std::invalid_argument with the
// cause.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "shared-rules/table.hpp"

namespace daeguk::app {

inline const rules::GameType& game_named(const std::string& name) {
  if (const rules::GameType* game = rules::find_game(name)) return *game;
  std::string why = "there is no game called \"" + name + "\"; the games are:";
  for (const rules::GameType* game : rules::games()) (why += ' ') += game->name;
  throw std::invalid_argument(why);
}

inline std::unique_ptr<rules::Table> open_table(const rules::GameType& game, const rules::Start& start) {
  auto table = game.open(start);
  if (!table) throw std::invalid_argument(table.error().why);
  return std::move(*table);
}

}  // namespace daeguk::app
