// `daeguk backup`: copies the database, also while it is being served.
#pragma once

#include <string>

namespace daeguk::app {

// Throws with the cause if no copy is made.
int run_backup(const std::string& database, const std::string& file);

}  // namespace daeguk::app
