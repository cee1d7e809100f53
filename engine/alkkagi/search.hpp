// The master's search: the aim with the best expected value over its own aiming error, after the opponent's
// reply.
#pragma once

#include "engine/alkkagi/aim.hpp"
#include "engine/search/limits.hpp"

namespace daeguk::engine::alkkagi {

struct ScoredAim {
  Aim aim;
  double score = 0;  // For the side to move; a stone is worth about 100.
};

// The game is not over. At its limits it returns the best aim so far. A node is one simulated shot.
ScoredAim search_shot(const Position& position, double aim_error, SearchLimits& limits, Random& random);

}  // namespace daeguk::engine::alkkagi
