// The games of the files and folders that a subcommand was given.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/records/record.hpp"

namespace daeguk::app {

struct RecordFiles {
  std::vector<std::string> paths;  // "-" is standard input.
  std::optional<std::string> from_encoding;
};

// The exit status when some games or files could not be read, and the others were.
inline constexpr int some_games_corrupt = 2;

struct ReadingProgress {
  std::int64_t files = 0;  // In all.
  std::int64_t file = 0;   // The one being read, from 1.
  std::int64_t games = 0;
  std::int64_t faulty_games = 0;
  std::int64_t faulty_files = 0;

  int exit_status() const { return faulty_games + faulty_files > 0 ? some_games_corrupt : 0; }
};

// Returns what is wrong with the game, if anything is.
using TakeGame = std::function<std::optional<std::string>(const records::Record&, const ReadingProgress&)>;

// Reports each fault and warning on standard error, and reads on. Throws if there is no game at all.
ReadingProgress read_record_files(const RecordFiles& files, const TakeGame& take);

}  // namespace daeguk::app
