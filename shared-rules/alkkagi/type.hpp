// Alkkagi's entry in the registry of games.
#pragma once

#include "shared-rules/table.hpp"

namespace daeguk::alkkagi {

extern const rules::GameType game_type;

}  // namespace daeguk::alkkagi
