// Explains a janggi move from the lines that a search finds after it, after a better move, and after a pass.
#pragma once

#include <optional>

#include "engine/explanation.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

// The moves are legal, and the game is not over. Both give nothing unless a short search and a longer one
// agree, or the longer one proves a mate.
std::optional<Explanation> explain_good_move(const Game& game, Move move);
std::optional<Explanation> explain_mistake(const Game& game, Move played, Move better);

}  // namespace daeguk::engine::janggi
