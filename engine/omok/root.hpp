// How the master spends its budget: on a forced win, on ruling out moves that allow one, and on the search.
#pragma once

#include <stop_token>

#include "engine/engine.hpp"
#include "engine/omok/pattern_board.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine::omok {

// The field's game is not over.
SearchResult search_for_move(PatternBoard& board, const Strength& strength, Random random,
                             std::stop_token stop);

}  // namespace daeguk::engine::omok
