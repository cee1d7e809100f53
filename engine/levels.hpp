// The AI levels that each game offers.
#pragma once

#include <chrono>
#include <span>
#include <string_view>

#include "engine/strength.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::engine {

struct Level {
  std::string_view name;
  std::string_view korean;  // As players see it.
  bool on_ladder;           // Offered to players, weakest first; the rest serve three-step menus.
  bool deep;                // Thinks for as long as it may, so it queues apart from the others.
  std::chrono::milliseconds reply_after;  // In a match, its move is held back until this long into its turn.
  Strength strength;
  // How long it may think on its opponent's time. Only for a game whose engine has an EngineSession.
  std::chrono::milliseconds ponders_for{};

  bool ponders() const { return ponders_for.count() > 0; }
};

// The opponents of one game.
struct Levels {
  std::span<const Level> all;
  const Level* usual;  // For a request that names no level.
  const Level* hints;
  std::chrono::milliseconds hint_time;

  const Level* find(std::string_view name) const {
    for (const Level& level : all) {
      if (level.name == name) return &level;
    }
    return nullptr;
  }
};

// Every game of the rules' registry has one.
const Levels& levels_of(const rules::GameType& game);

}  // namespace daeguk::engine
