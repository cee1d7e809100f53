// Omok's best lines, and what its puzzles are about.
#pragma once

#include "engine/analysis.hpp"

namespace daeguk::engine::omok {

std::unique_ptr<Analyser> new_analyser(std::uint64_t nodes);

extern const PuzzleTraits puzzle_traits;

}  // namespace daeguk::engine::omok
