// `daeguk bench --levels GAME`: the processor time that each of a game's AI levels takes over a move.
#pragma once

#include <string>

namespace daeguk::app {

// Throws std::invalid_argument if there is no such game.
void bench_levels(const std::string& game);

}  // namespace daeguk::app
