// Game pairs between two configurations at fixed nodes a move: the quick test of a search feature or a
// network.
#pragma once

#include <cstdint>

#include "engine/training/janggi/games.hpp"

namespace daeguk::training {

struct Contestant {
  SearchConfig config;
  std::uint64_t nodes;
};

// How many of an opening's two games the first wins.
int play_pair(const Contestant& first, const Contestant& second, std::uint64_t seed);

}  // namespace daeguk::training
