#include "server/store/standings.hpp"

#include <array>

#include "server/store/players.hpp"

namespace daeguk::store::standings {
namespace {

constexpr std::array calendar_periods{Period::day, Period::week, Period::month};

// Well past the longest period, so that a wall clock that runs ahead for a while drops nothing still wanted.
constexpr auto keep_periods_for = std::chrono::days(62);

// The rows of one ranking. Queries get the four columns that pick them out as their first four values.
class Table {
 public:
  Table(Connection& db, const Filter& filter, const Calendar& calendar)
      : db_(db),
        filter_(filter),
        since_(calendar.start_of(filter.period, filter.now)),
        opponent_(filter.level ? "ai:" + *filter.level : std::string(against_names[filter.against])) {}

  Rows query(Connection::Sql sql, const auto&... more) {
    return db_.query(sql, period_names[filter_.period], since_, filter_.game, opponent_, more...);
  }

  std::int64_t with_more_wins_than(std::int64_t wins) {
    Rows row = query(
        "SELECT count(*) FROM standings WHERE (period, since, game, opponent) = (?, ?, ?, ?) AND wins > ?",
        wins);
    row.next();
    return row.get<std::int64_t>(0);
  }

 private:
  Connection& db_;
  const Filter& filter_;
  Utc since_;
  std::string opponent_;
};

Standing read_record(const Rows& row, std::string nickname) {
  return {.nickname = std::move(nickname),
          .wins = row.get<std::int64_t>(0),
          .losses = row.get<std::int64_t>(1),
          .draws = row.get<std::int64_t>(2)};
}

void add_tally(Connection& db, const Finish& finish, match::PlayerId player, Period period,
               const Calendar& calendar) {
  db.run(
      "INSERT INTO standings SELECT ?, ?, game, opponent, player, outcome = 1, outcome = -1, outcome = 0"
      " FROM filtered_tallies WHERE player = ? AND ended_at = ? AND match_id = ?"
      " ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,"
      " draws = draws + excluded.draws",
      period_names[period], calendar.start_of(period, finish.at), player, finish.at, finish.match);
}

}  // namespace

std::int64_t wins_that_day(Connection& db, const Finish& finish, const Calendar& calendar) {
  if (!finish.winner) return 0;
  return db.count(
      "SELECT count(*) FROM tallies WHERE player = ? AND ended_at BETWEEN ? AND ?"
      " AND game = ? AND rival = ? AND level = ? AND outcome = 1",
      finish.players[*finish.winner], calendar.start_of(Period::day, finish.at),
      finish.at + std::chrono::days(1), finish.game, finish.players[other(*finish.winner)], finish.level);
}

void add(Connection& db, const Finish& finish, const Calendar& calendar) {
  for (const Side side : both_sides) {
    const match::PlayerId player = finish.players[side];
    if (player == match::the_ai) continue;
    const int outcome =
        static_cast<int>(finish.winner == side) - static_cast<int>(finish.winner == other(side));
    db.run(
        "INSERT INTO tallies (player, ended_at, match_id, game, rival, level, outcome) VALUES (?, ?, ?, ?, "
        "?, ?, ?)",
        player, finish.at, finish.match, finish.game, finish.players[other(side)], finish.level, outcome);
    add_tally(db, finish, player, Period::all, calendar);
    for (const Period period : calendar_periods) add_tally(db, finish, player, period, calendar);
  }
}

void follow_calendar(Connection& db, const Calendar& calendar, Utc now) {
  if (db.one<std::string>("SELECT value FROM settings WHERE name = 'timezone'") == calendar.zone()) return;
  db.run("REPLACE INTO settings (name, value) VALUES ('timezone', ?)", calendar.zone());
  for (const Period period : calendar_periods) {
    db.run("DELETE FROM standings WHERE period = ?", period_names[period]);
    db.run(
        "INSERT INTO standings SELECT ?1, ?2, game, opponent, player, sum(outcome = 1), sum(outcome = -1),"
        " sum(outcome = 0) FROM filtered_tallies WHERE ended_at >= ?2 GROUP BY game, opponent, player",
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

Ranking ranking(Connection& db, const RankingQuery& query, const Calendar& calendar) {
  Table table(db, query.filter, calendar);
  Ranking found{.total = table.with_more_wins_than(-1)};
  // The page is cut from the index alone, and only its own rows are then looked up.
  Rows rows = table.query(
      "SELECT page.wins, page.losses, draws, nickname FROM"
      " (SELECT wins, losses, player FROM standings WHERE (period, since, game, opponent) = (?1, ?2, ?3, ?4)"
      "  ORDER BY wins DESC, losses, player LIMIT ?5 OFFSET ?6) AS page"
      " CROSS JOIN standings ON (period, since, game, opponent, standings.player) = (?1, ?2, ?3, ?4, "
      "page.player)"
      " JOIN players ON id = page.player ORDER BY page.wins DESC, page.losses, page.player",
      query.limit, query.offset);
  for (auto& entries = found.entries; rows.next();) {
    Standing entry = read_record(rows, rows.get<std::string>(3));
    if (entries.empty()) {
      entry.rank = table.with_more_wins_than(entry.wins) + 1;
    } else {
      entry.rank =
          entry.wins == entries.back().wins ? entries.back().rank : query.offset + std::ssize(entries) + 1;
    }
    entries.push_back(std::move(entry));
  }
  if (const auto player =
          query.player_key ? players::find(db, *query.player_key, query.filter.now) : std::nullopt) {
    found.player = of_player(db, *player, query.filter, calendar);
  }
  return found;
}

std::optional<Standing> of_player(Connection& db, const Player& player, const Filter& filter,
                                  const Calendar& calendar) {
  Table table(db, filter, calendar);
  Rows row = table.query(
      "SELECT wins, losses, draws FROM standings WHERE (period, since, game, opponent, player) = (?, ?, ?, "
      "?, ?)",
      player.id);
  if (!row.next()) return std::nullopt;
  Standing standing = read_record(row, player.nickname);
  standing.rank = table.with_more_wins_than(standing.wins) + 1;
  return standing;
}

}  // namespace daeguk::store::standings
