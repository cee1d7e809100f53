// Counts the lines of play of a given length, to test and time move generation.
#pragma once

#include <cstdint>

#include "shared-rules/janggi/game.hpp"

namespace daeguk::janggi {

// Counts as Fairy-Stockfish does, so that the two can be compared: a line stops after two passes in a row or
// a pass in bikjang, and no other ending stops it.
std::uint64_t perft(const Game& game, int depth);

}  // namespace daeguk::janggi
