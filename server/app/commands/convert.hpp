// `daeguk convert`: files of game records, in another format.
#pragma once

#include <string>

#include "server/app/commands/record_files.hpp"

namespace daeguk::app {

struct ConvertOptions {
  RecordFiles files;
  std::string to;
  std::string encoding = "utf-8";
};

// Returns the exit status. Throws, with the cause, if an option makes no sense or nothing can be read or
// written.
int run_convert(const ConvertOptions& options);

}  // namespace daeguk::app
