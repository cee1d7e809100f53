// `daeguk load`: plays many real matches against a server, and times its acknowledgements.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace daeguk::app {

struct LoadOptions {
  std::string url;
  std::string game = "janggi";
  std::size_t matches = 100;
  std::size_t watchers = 0;  // All of the first match.
  double interval = 5;       // Seconds between one match's moves; 0 for none.
  double duration = 30;
  std::uint64_t moves = 0;  // If given, it stops after this many and not after `duration`.
  std::uint64_t seed = 1;
  bool json = false;
};

// Returns 2 if the server refused anything during play. Throws with the cause if the load cannot be set up.
int run_load(const LoadOptions& options);

}  // namespace daeguk::app
