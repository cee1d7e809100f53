// The SQL for ratings.
#pragma once

#include <optional>
#include <string_view>

#include "server/rating/glicko.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/sql/match_result.hpp"

namespace daeguk::store::ratings {

// From a row that begins with value, deviation, volatility and games; none if they are null.
std::optional<rating::Rating> read(const Rows& row);
// The same, grown less certain since the time in the fifth column.
rating::Rating read_rested(const Rows& row, Utc now);
// None before the player's first rated match.
std::optional<rating::Rating> find(Connection& db, match::PlayerId player, std::string_view game);

// Rates a counted result, if it is between two people.
void add(Connection& db, const MatchResult& result);
std::optional<BySide<match::RatingChange>> changes(Connection& db, MatchKey match);
// Gives back the points that it moved. The matches since then stand as they were rated.
void take_back(Connection& db, const MatchResult& result);

}  // namespace daeguk::store::ratings
