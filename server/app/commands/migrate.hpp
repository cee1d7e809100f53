// `daeguk migrate`: copies an SQLite file into PostgreSQL.
#pragma once

#include <string>

namespace daeguk::app {

// Throws with the cause if no copy is made.
int run_migrate(const std::string& file, const std::string& database);

}  // namespace daeguk::app
