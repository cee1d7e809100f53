// Omok's AI as a "brain" of the Gomocup protocol: https://plastovicka.github.io/protocl2en.htm
#pragma once

#include <iosfwd>

#include "engine/engine_setup.hpp"

namespace daeguk::app {

// Answers a manager's commands until END, or until the input ends.
void run_gomocup(const engine::EngineSetup& setup, std::istream& in, std::ostream& out);

}  // namespace daeguk::app
