// The SQL for storing matches and reading them back.
#pragma once

#include <string>
#include <vector>

#include "server/core/limits.hpp"
#include "server/store/calendar.hpp"
#include "server/store/queries.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::matches {

// Whether it touches nothing but its own match, and reads nothing. Nearly every move is such a commit.
bool only_appends(const Commit& commit);
Expected<Committed> commit(Connection& db, const Commit& commit, const Limits& limits,
                           const Calendar& calendar);
Expected<Nothing> void_match(Connection& db, const std::string& id, const Calendar& calendar);
Expected<StoredMatch> load(Connection& db, const std::string& id);
std::vector<std::string> due(Connection& db, Utc now);

// Deletes the oldest few of the aborted and practice matches that ended before then. A tournament keeps its
// own.
void prune(Connection& db, Utc ended_before);

}  // namespace daeguk::store::matches
