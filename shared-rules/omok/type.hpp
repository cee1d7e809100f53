// Omok's entry in the registry of games.
#pragma once

#include "shared-rules/table.hpp"

namespace daeguk::omok {

extern const rules::GameType game_type;

}  // namespace daeguk::omok
