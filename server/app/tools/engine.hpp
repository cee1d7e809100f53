// `daeguk engine`: a game's AI on standard input and output, in the protocol that the game's tools speak.
#pragma once

#include <string>

namespace daeguk::app {

struct EngineOptions {
  std::string game;
  std::string rules;  // Empty for the game's default.
  std::string level;  // Empty for the strongest.
  std::string version;
};

// Throws std::invalid_argument, with the cause, if an option makes no sense.
int run_engine(const EngineOptions& options);

}  // namespace daeguk::app
