// Janggi's entry in the registry of games.
#pragma once

#include "shared-rules/table.hpp"

namespace daeguk::janggi {

extern const rules::GameType game_type;

}  // namespace daeguk::janggi
