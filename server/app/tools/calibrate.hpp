// `daeguk calibrate`: plays each level of a game's ladder against the one below.
#pragma once

#include <cstdint>
#include <string>

namespace daeguk::app {

struct CalibrateOptions {
  std::string game;
  std::string rules;    // Empty for the game's default.
  std::string level;    // Only this level's step; empty for every step.
  bool grades = false;  // The steps between grades, in place of the ladder's.
  int games = 96;       // In each step.
  std::uint64_t seed = 1;
  std::uint64_t deep_nodes =
      0;                 // Stands in for a timed level's time, to be quicker and repeatable; 0 keeps it.
  unsigned deep_ms = 0;  // Another time for a timed level; 0 keeps its own.
};

// Returns 0 if every step met its target. Throws std::invalid_argument, with the cause, if an option makes no
// sense.
int run_calibrate(const CalibrateOptions& options);

}  // namespace daeguk::app
