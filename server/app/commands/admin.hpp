// `daeguk admin`: sends one command to the running server.
#pragma once

#include <string>
#include <vector>

#include "server/app/settings/settings.hpp"

namespace daeguk::app {

// The settings say where the server's socket is. Throws with the cause if the order is not carried out.
int run_admin(const Settings& settings, const std::vector<std::string>& words);

}  // namespace daeguk::app
