// `daeguk convert`: a file of game records, in another format.
#pragma once

#include <optional>
#include <string>

namespace daeguk::app {

struct ConvertOptions {
  std::string file;  // "-" for standard input.
  std::string to;
  std::string encoding = "utf-8";
  std::optional<std::string> from_encoding;
};

// The exit status when some games were corrupt, and the others were written.
inline constexpr int some_games_corrupt = 2;

// Returns the exit status. Throws, with the cause, if an option makes no sense or nothing can be read or
// written.
int run_convert(const ConvertOptions& options);

}  // namespace daeguk::app
