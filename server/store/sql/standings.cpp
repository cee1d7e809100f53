#include "server/store/sql/standings.hpp"

#include <array>

namespace daeguk::store::standings {
namespace {

constexpr std::array all_periods{Period::all, Period::day, Period::week, Period::month};
constexpr std::array calendar_periods{Period::day, Period::week, Period::month};

// Well past the longest period, so that a wall clock that runs ahead for a while drops nothing still wanted.
constexpr auto keep_periods_for = std::chrono::days(62);

void add_tally(Connection& db, const MatchResult& result, Side side, const Calendar& calendar) {
  const auto one_if = [&](int outcome) { return result.outcome(side) == outcome ? 1 : 0; };
  for (const Period period : all_periods) {
    db.run(
        "INSERT INTO standings SELECT ?, ?, game, opponent, player, ?, ?, ? FROM filtered_tallies"
        " JOIN players ON id = player WHERE player = ? AND ended_at = ? AND match_id = ? AND status = "
        "'active'"
        " ON CONFLICT (period, since, game, opponent, player) DO UPDATE SET wins = standings.wins + "
        "excluded.wins,"
        " losses = standings.losses + excluded.losses, draws = standings.draws + excluded.draws",
        period_names[period], calendar.start_of(period, result.at), one_if(1), one_if(-1), one_if(0),
        result.players[side], result.at, result.match);
  }
}

// It touches only this result's rows, so its cost does not grow with the player's history.
void subtract_tally(Connection& db, const MatchResult& result, Side side, const Calendar& calendar) {
  const auto one_if = [&](int outcome) { return result.outcome(side) == outcome ? 1 : 0; };
  for (const Period period : all_periods) {
    const Utc since = calendar.start_of(period, result.at);
    db.run(
        "UPDATE standings SET wins = wins - ?6, losses = losses - ?7, draws = draws - ?8"
        " WHERE period = ?1 AND since = ?2 AND player = ?3 AND (game, opponent) IN"
        " (SELECT game, opponent FROM filtered_tallies WHERE player = ?3 AND ended_at = ?4 AND match_id = "
        "?5)",
        period_names[period], since, result.players[side], result.at, result.match, one_if(1), one_if(-1),
        one_if(0));
    db.run(
        "DELETE FROM standings WHERE wins + losses + draws = 0"
        " AND period = ?1 AND since = ?2 AND player = ?3 AND (game, opponent) IN"
        " (SELECT game, opponent FROM filtered_tallies WHERE player = ?3 AND ended_at = ?4 AND match_id = "
        "?5)",
        period_names[period], since, result.players[side], result.at, result.match);
  }
}

}  // namespace

std::int64_t wins_that_day(Connection& db, const MatchResult& result, const Calendar& calendar) {
  if (!result.winner) return 0;
  return db.count(
      "SELECT count(*) FROM tallies WHERE player = ? AND ended_at >= ? AND ended_at < ?"
      " AND game = ? AND rival = ? AND level = ? AND outcome = 1",
      result.players[*result.winner], calendar.start_of(Period::day, result.at),
      calendar.end_of(Period::day, result.at), result.game, result.players[other(*result.winner)],
      result.level);
}

std::int64_t short_wins_that_day(Connection& db, const MatchResult& result, const Calendar& calendar) {
  return db.count(
      "SELECT count(*) FROM tallies t JOIN results r ON r.match_id = t.match_id"
      " WHERE player = ? AND t.ended_at >= ? AND t.ended_at < ? AND outcome = 1 AND short = 1",
      result.players[*result.winner], calendar.start_of(Period::day, result.at),
      calendar.end_of(Period::day, result.at));
}

void add(Connection& db, const MatchResult& result, const Calendar& calendar) {
  for (const Side side : both_sides) {
    const match::PlayerId player = result.players[side];
    if (player == match::the_ai) continue;
    db.run(
        "INSERT INTO tallies (player, ended_at, match_id, game, rival, level, outcome) VALUES (?, ?, ?, ?, "
        "?, ?, ?)",
        player, result.at, result.match, result.game, result.players[other(side)], result.level,
        result.outcome(side));
    add_tally(db, result, side, calendar);
  }
}

void take_back(Connection& db, const MatchResult& result, const Calendar& calendar) {
  for (const Side side : both_sides) {
    const match::PlayerId player = result.players[side];
    if (player == match::the_ai) continue;
    db.run("UPDATE tallies SET outcome = NULL WHERE (player, ended_at, match_id) = (?, ?, ?)", player,
           result.at, result.match);
    subtract_tally(db, result, side, calendar);
  }
}

void recount(Connection& db, match::PlayerId player, const Calendar& calendar, Utc time) {
  for (const Period period : all_periods) {
    const Utc since = calendar.start_of(period, time);
    // Their tallies say which rankings they are in, which spares reading the whole table.
    db.run(
        "DELETE FROM standings WHERE period = ?1 AND since = ?2 AND player = ?3 AND (game, opponent) IN"
        " (SELECT game, opponent FROM filtered_tallies WHERE player = ?3)",
        period_names[period], since, player);
    db.run(
        "INSERT INTO standings SELECT ?1, ?2, game, opponent, player, count(*) FILTER (WHERE outcome = 1),"
        " count(*) FILTER (WHERE outcome = -1), count(*) FILTER (WHERE outcome = 0) FROM filtered_tallies"
        " JOIN players ON id = player WHERE player = ?3 AND ended_at >= ?2 AND ended_at < ?4"
        " AND status = 'active' AND outcome IS NOT NULL GROUP BY game, opponent, player",
        period_names[period], since, player, calendar.end_of(period, time));
  }
}

std::optional<std::string> zone(Connection& db) {
  return db.one<std::string>("SELECT value FROM settings WHERE name = 'timezone'");
}

void follow_calendar(Connection& db, const Calendar& calendar, Utc now) {
  if (zone(db) == calendar.zone()) return;
  db.run("INSERT INTO settings VALUES ('timezone', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1",
         calendar.zone());
  for (const Period period : calendar_periods) {
    db.run("DELETE FROM standings WHERE period = ?", period_names[period]);
    db.run(
        "INSERT INTO standings SELECT ?1, ?2, game, opponent, player, count(*) FILTER (WHERE outcome = 1),"
        " count(*) FILTER (WHERE outcome = -1), count(*) FILTER (WHERE outcome = 0) FROM filtered_tallies"
        " JOIN players ON id = player WHERE ended_at >= ?2"
        " AND status = 'active' AND outcome IS NOT NULL GROUP BY game, opponent, player",
        period_names[period], calendar.start_of(period, now));
  }
}

void drop_past_periods(Connection& db, Utc now) {
  for (const Period period : calendar_periods) {
    db.run(
        "DELETE FROM standings WHERE (period, since, game, opponent, player) IN"
        " (SELECT period, since, game, opponent, player FROM standings WHERE period = ? AND since < ? LIMIT "
        "1000)",
        period_names[period], now - keep_periods_for);
  }
}

}  // namespace daeguk::store::standings
