// Iterative deepening for the levels below the master, which keep nothing from one turn to the next.
#pragma once

#include <cstdint>

#include "engine/engine.hpp"
#include "engine/reverse_chess/search.hpp"

namespace daeguk::engine::reverse_chess {

// The game is not over.
SearchResult think_classically(const Game& game, const Strength& strength, std::uint64_t seed,
                               StopSignal stop, SearchFeatures features = {});

}  // namespace daeguk::engine::reverse_chess
