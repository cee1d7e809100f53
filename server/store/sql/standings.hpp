// The SQL that keeps the standings equal to the counted results.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/store/calendar.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/sql/match_result.hpp"

namespace daeguk::store::standings {

// How often the winner has already beaten this opponent that day; 0 unless a person won.
std::int64_t wins_that_day(Connection& db, const MatchResult& result, const Calendar& calendar);
// How many short wins have already counted for the winner that day, in all games. Somebody must have won.
std::int64_t short_wins_that_day(Connection& db, const MatchResult& result, const Calendar& calendar);
void add(Connection& db, const MatchResult& result, const Calendar& calendar);
void take_back(Connection& db, const MatchResult& result, const Calendar& calendar);

// Makes a player's rows, for the periods that hold `time`, the sums of their tallies; or drops them, if the
// player is banned or deleted.
void recount(Connection& db, match::PlayerId player, const Calendar& calendar, Utc time);
// The time zone that the days, weeks and months are counted in; none before the first start.
std::optional<std::string> zone(Connection& db);
// If the time zone has changed since the last start, recounts the current day, week and month in the new one.
void follow_calendar(Connection& db, const Calendar& calendar, Utc now);
void drop_past_periods(Connection& db, Utc now);

}  // namespace daeguk::store::standings
