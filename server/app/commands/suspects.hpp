// `daeguk admin suspects`: lists the players whose wins look farmed or helped, with the evidence.
#pragma once

#include <string>
#include <vector>

#include "server/app/settings/settings.hpp"

namespace daeguk::app {

// The server only logs the command. This process reads the database and runs the searches, at a low priority.
// Throws with the cause if it cannot look.
int run_suspects(const Settings& settings, const std::vector<std::string>& words);

}  // namespace daeguk::app
