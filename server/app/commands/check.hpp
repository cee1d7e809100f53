// `daeguk check`: replays every stored match, and recounts the ranking.
#pragma once

#include <string>

namespace daeguk::app {

// Returns 0 if the database is sound and 2 if it is not. Throws if it cannot be read.
int run_check(const std::string& database);

}  // namespace daeguk::app
