// Janggi's AI as an engine of the Universal Chess Interface, in Fairy-Stockfish's dialect.
#pragma once

#include <iosfwd>

#include "engine/engine_setup.hpp"

namespace daeguk::app {

// Answers a GUI's commands until `quit`, or until the input ends.
void run_uci(const engine::EngineSetup& setup, std::istream& in, std::ostream& out);

}  // namespace daeguk::app
