// `daeguk serve`: wires the server together and runs it.
#pragma once

#include "server/cli/settings.hpp"

namespace daeguk::cli {

// Serves until SIGINT or SIGTERM, and returns the exit status. Throws, with the cause, if it cannot start.
int run_serve(const Settings& settings);

}  // namespace daeguk::cli
