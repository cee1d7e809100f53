// `daeguk bench`: the speed of janggi's move generation and search, beside Fairy-Stockfish's in the same run.
#pragma once

#include <string>

namespace daeguk::app {

struct BenchOptions {
  std::string peer;       // Fairy-Stockfish's path; if empty, it is looked for.
  bool alone = false;     // Run no peer.
  std::string levels_of;  // A game whose AI levels are timed instead.
  int perft_depth = 4;
  int search_depth = 14;
};

// Returns the exit status. Throws, with the cause, if an option makes no sense or the peer fails.
int run_bench(const BenchOptions& options);

}  // namespace daeguk::app
