// `daeguk library`: changes to the library and the shared studies, beside a running server or with none.
#pragma once

#include <string>

#include "server/app/commands/record_files.hpp"

namespace daeguk::app {

// These return the exit status, or throw with the cause.
int run_library_import(const RecordFiles& files, const std::string& database);
int run_delete_study(const std::string& id, const std::string& database);

}  // namespace daeguk::app
