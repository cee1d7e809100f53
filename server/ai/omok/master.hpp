// How the master spends its budget: on a forced win, on ruling out moves that allow one, and on the search.
#pragma once

#include <stop_token>

#include "server/ai/engine.hpp"
#include "server/ai/omok/field.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::ai::omok {

// The field's game is not over.
Choice search_for_move(Field& field, const Strength& strength, Random random, std::stop_token stop);

}  // namespace daeguk::ai::omok
