// The AI levels that each game offers.
#pragma once

#include <algorithm>
#include <chrono>
#include <span>
#include <string>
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
  std::span<const Level> grades{};      // Further levels, which play like people of a grade. Weakest first.
  std::span<const int> setup_shares{};  // How often people choose each of the game's set-ups, in percent.

  const Level* find(std::string_view name) const {
    for (const std::span<const Level> group : {all, grades}) {
      const auto found = std::ranges::find(group, name, &Level::name);
      if (found != group.end()) return &*found;
    }
    return nullptr;
  }

  // For a message, as in "easy, hard, 18k to 9d".
  std::string names() const {
    std::string text;
    for (const Level& level : all) text.append(text.empty() ? "" : ", ").append(level.name);
    if (!grades.empty())
      text.append(", ").append(grades.front().name).append(" to ").append(grades.back().name);
    return text;
  }

  // Which of the game's set-ups a level takes, counting round and round. A grade takes each as often as
  // people do.
  std::uint64_t setup_for(const Level& level, std::uint64_t random) const {
    if (!level.strength.skill) return random;
    std::size_t index = 0;
    for (auto left = static_cast<int>(random % 100); left >= setup_shares[index]; ++index)
      left -= setup_shares[index];
    return index;
  }
};

// Every game of the rules' registry has one.
const Levels& levels_of(const rules::GameType& game);

}  // namespace daeguk::engine
