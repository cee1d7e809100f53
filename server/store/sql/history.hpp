// The SQL for a player's past: their matches, their ratings and their record against another.
#pragma once

#include <string>
#include <vector>

#include "server/store/queries.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store::history {

Expected<History> page(Connection& db, const HistoryQuery& query);
Expected<std::vector<RatingPoint>> ratings(Connection& db, const identity::Nickname& nickname,
                                           const std::string& game, Utc now);
Expected<HeadToHead> head_to_head(Connection& db, const identity::Nickname& nickname,
                                  const identity::Nickname& rival, Utc now);

}  // namespace daeguk::store::history
