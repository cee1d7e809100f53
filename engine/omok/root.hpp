// The root of the master's search: first a VCT or VCF, then ruling out the moves that allow one, and then
// alpha-beta.
#pragma once

#include "engine/engine.hpp"
#include "engine/omok/pattern_board.hpp"
#include "engine/search/stop_signal.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine::omok {

// The game is not over.
SearchResult search_for_move(PatternBoard& board, const Strength& strength, Random random, StopSignal stop);

}  // namespace daeguk::engine::omok
