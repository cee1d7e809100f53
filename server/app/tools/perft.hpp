// `daeguk perft`: counts the lines of play from a position.
#pragma once

#include <optional>
#include <string>

namespace daeguk::app {

struct PerftOptions {
  std::string game;
  int depth = 1;
  std::string rules;  // Empty for the game's default.
  std::optional<std::string> position;
};

// Returns the exit status. Throws std::invalid_argument, with the cause, if an option makes no sense.
int run_perft(const PerftOptions& options);

}  // namespace daeguk::app
