// Training data: positions from the engine's own games, and nothing else.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/training/janggi/games.hpp"
#include "engine/training/janggi/sample.hpp"

namespace daeguk::training {

// The quiet positions of one game.
std::vector<Sample> self_play(const SearchConfig& config, std::uint64_t nodes, std::uint64_t seed);

}  // namespace daeguk::training
