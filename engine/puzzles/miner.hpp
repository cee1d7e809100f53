// Finds puzzles in games: where a move has let the other side mate, or win material, in just one way.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/puzzles/puzzle.hpp"
#include "engine/review.hpp"

namespace daeguk::engine::puzzles {

// The nodes of each search. Most candidates fail at the cheaper ones.
struct MiningEffort {
  std::uint64_t scan = 1'000;  // Of every position.
  std::uint64_t trial = 5'000;
  std::uint64_t proof = 50'000;
};

// None for a game that has no `PuzzleTraits`. After a stop, the puzzles are invalid.
std::vector<Puzzle> mine(const GameLine& line, StopSignal stop = {}, const MiningEffort& effort = {});

// Whether searches of `nodes` find that each of the solver's moves wins, and that no other does but a mate.
bool is_sound(const Puzzle& puzzle, std::uint64_t nodes, StopSignal stop = {});

}  // namespace daeguk::engine::puzzles
