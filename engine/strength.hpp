// How well a level plays: its depth, node and time limits, and the errors that it makes on purpose.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/search/score.hpp"

namespace daeguk::engine {

struct Strength {
  int depth = max_ply / 2;
  std::optional<std::uint64_t> nodes;  // Unlike a time, gives the same move on every machine.
  std::optional<std::chrono::milliseconds> time;
  int random_percent = 0;  // How often it moves at random.
  Score noise_low = 0;     // Each move's score is off by an amount from this range.
  Score noise_high = 0;
  // Uses the game's classical evaluation and little pruning, so that a better engine is no harder a level.
  bool classical = false;
  // Plays as a person would, at this point of a scale from 0 to 100. Nothing above applies then.
  std::optional<int> skill;

  Strength within(std::chrono::milliseconds cap) const {
    Strength capped = *this;
    if (!time || cap < *time) capped.time = cap;
    return capped;
  }

  // With this node limit in place of its own, and no time limit.
  Strength limited_to_nodes(std::uint64_t limit) const {
    Strength limited = *this;
    limited.nodes = limit;
    limited.time.reset();
    return limited;
  }
};

}  // namespace daeguk::engine
