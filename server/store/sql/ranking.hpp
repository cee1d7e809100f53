// The SQL that reads a ranking, by wins or by rating.
#pragma once

#include <optional>

#include "server/store/calendar.hpp"
#include "server/store/queries.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store::ranking {

Ranking page(Connection& db, const RankingQuery& query, const Calendar& calendar);
// None if the player has no counted result under the filter.
std::optional<Standing> by_wins(Connection& db, const Player& player, const Filter& filter,
                                const Calendar& calendar);

}  // namespace daeguk::store::ranking
