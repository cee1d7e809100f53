// `daeguk admin`: gives one order to the running server.
#pragma once

#include <string>
#include <vector>

#include "server/cli/settings.hpp"

namespace daeguk::cli {

// The settings say where the server's socket is. Throws with the cause if the order is not carried out.
int run_admin(const Settings& settings, const std::vector<std::string>& words);

}  // namespace daeguk::cli
