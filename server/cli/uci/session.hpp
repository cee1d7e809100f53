// Janggi's AI as an engine of the Universal Chess Interface, in Fairy-Stockfish's dialect.
#pragma once

#include <iosfwd>

#include "server/cli/engine_setup.hpp"

namespace daeguk::cli {

// Answers a GUI's commands until `quit`, or until the input ends.
void speak_uci(const EngineSetup& setup, std::istream& in, std::ostream& out);

}  // namespace daeguk::cli
