// The names of janggi's openings (포진).
#pragma once

#include <string>

#include "shared-rules/janggi/game.hpp"

namespace daeguk::janggi {

// Cho's formation and Han's, as in "gwima/wonangma". Two 귀마 have a third part, "eotsang" or "matsang".
// Empty for a game from a set position or with a handicap.
std::string opening_of(Game game);

}  // namespace daeguk::janggi
