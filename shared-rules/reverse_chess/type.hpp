// Reverse chess's entry in the registry of games.
#pragma once

#include "shared-rules/table.hpp"

namespace daeguk::reverse_chess {

extern const rules::GameType game_type;

}  // namespace daeguk::reverse_chess
