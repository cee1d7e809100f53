// The AI of janggi or reverse chess as an engine of the Universal Chess Interface, in Fairy-Stockfish's
// dialect.
#pragma once

#include <iosfwd>

#include "engine/engine_setup.hpp"

namespace daeguk::app {

// Answers a GUI's commands until `quit`, or until the input ends. In janggi, `xboard` switches to that
// protocol.
void run_uci(const engine::EngineSetup& setup, std::istream& in, std::ostream& out);

}  // namespace daeguk::app
