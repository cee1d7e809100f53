// `daeguk serve`: wires the server together and runs it.
#pragma once

#include "server/app/settings/settings.hpp"

namespace daeguk::app {

// Serves until SIGINT or SIGTERM, and returns the exit status. Throws, with the cause, if it cannot start.
int run_serve(const Settings& settings);

}  // namespace daeguk::app
