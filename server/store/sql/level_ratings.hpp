// The SQL for the AI levels' ratings, which come from their matches with rated people.
#pragma once

#include <vector>

#include "server/store/admin_store.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/sql/match_result.hpp"

namespace daeguk::store::level_ratings {

// Notes a counted result, if it is a level's against a rated person who took no help.
void add(Connection& db, const MatchResult& result);

// Of each level that has one, by its latest matches that still count, with players who are not banned.
std::vector<LevelRating> all(Connection& db);

}  // namespace daeguk::store::level_ratings
