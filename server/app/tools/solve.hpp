// `daeguk solve`: looks for a forced mate.
#pragma once

#include <iosfwd>
#include <string>

#include "engine/analysis.hpp"

namespace daeguk::app {

struct SolveOptions {
  std::string game;
  std::string position;
  std::string rules;  // Empty for the game's default.
  engine::MateProblem problem;
};

// Returns the exit status: 0 for a mate, 2 if there is none, 3 if the nodes ran out first. Throws
// std::invalid_argument, with the cause, if an option makes no sense.
int run_solve(const SolveOptions& options, std::ostream& out);

}  // namespace daeguk::app
