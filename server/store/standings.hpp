// The SQL for the ranking: adding a result to it, and reading it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/store/archive.hpp"
#include "server/store/calendar.hpp"
#include "server/store/journal_rows.hpp"
#include "server/store/sqlite.hpp"

namespace daeguk::store::standings {

// A result that would count.
struct Finish {
  MatchKey match;
  std::string_view game;
  std::string level;
  BySide<match::PlayerId> players;
  std::optional<Side> winner;
  Utc at;
};

// How often the winner has already beaten this opponent that day; 0 unless a person won.
std::int64_t wins_that_day(Connection& db, const Finish& finish, const Calendar& calendar);
void add(Connection& db, const Finish& finish, const Calendar& calendar);

// If the time zone has changed since the last start, recounts the current day, week and month in the new one.
void follow_calendar(Connection& db, const Calendar& calendar, Utc now);
void drop_past_periods(Connection& db, Utc now);

Ranking ranking(Connection& db, const RankingQuery& query, const Calendar& calendar);
std::optional<Standing> of_player(Connection& db, const Player& player, const Filter& filter,
                                  const Calendar& calendar);

}  // namespace daeguk::store::standings
