// Checks a database against itself: the file, each match against its journal, each tournament against its
// matches, and the ranking against the results. It holds one match or one player in memory at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/store/sql/journal_rows.hpp"

namespace daeguk::store::audit {

// Takes one problem, in words that name the match or the player.
using Report = std::function<void(const std::string&)>;
using Progress = std::function<void(std::int64_t matches_done, std::int64_t matches)>;

struct Summary {
  std::int64_t matches = 0;
  std::int64_t moves = 0;
  std::int64_t unjudged = 0;  // Matches of another version of the rules: replayed, but not judged again.
  std::int64_t players = 0;
  std::int64_t problems = 0;
};

// Reads one snapshot. `now` says which day, week and month are ranked. Throws only if it cannot look.
Summary run(Connection& db, Utc now, const Report& report, const Progress& progress = {});

// The parts of `run`.
void check_match(Connection& db, MatchKey key, Summary& summary, const Report& report);
void check_tournaments(Connection& db, Utc now, const Report& report);
void check_ranking(Connection& db, Utc now, const Report& report);
// A value that cannot be read is a finding. A failure of the database is thrown on.
void reporting_unreadable(const Report& report, const std::function<void()>& check);

}  // namespace daeguk::store::audit
