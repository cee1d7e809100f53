// Checking the ranking: the tallies against the results, then the standings and the ratings against the
// tallies. It shares no query with the code that keeps them, and each step reads an index in order.
#include <array>
#include <map>
#include <utility>

#include "server/store/audit/audit.hpp"
#include "server/store/calendar.hpp"

namespace daeguk::store::audit {
namespace {

using match::PlayerId;

std::string name_of(Connection& db, PlayerId player) {
  const auto nickname = db.one<std::string>("SELECT nickname FROM players WHERE id = ?", player);
  return "player " + (nickname ? in_quotes(*nickname) : std::to_string(player));
}

// Each row is a player, and what is wrong begins with `problem` and ends with the second column.
void report_rows(Connection& db, Rows rows, const std::string& problem, const Report& report) {
  while (rows.next()) report(name_of(db, rows.get<PlayerId>(0)) + ": " + problem + rows.get<std::string>(1));
}

void check_tallies(Connection& db, const Report& report) {
  report_rows(
      db,
      db.query("SELECT s.player, m.code FROM results r CROSS JOIN matches m CROSS JOIN seats s"
               " WHERE m.id = r.match_id AND s.match_id = m.id AND r.why_not IS NULL AND NOT EXISTS ("
               "  SELECT 1 FROM tallies t WHERE (t.player, t.ended_at, t.match_id, t.game, t.level)"
               "   = (s.player, r.ended_at, m.id, m.game, m.level)"
               "  AND t.outcome = CASE WHEN winner IS NULL THEN 0 WHEN winner = s.side THEN 1 ELSE -1 END"
               "  AND t.rival = coalesce((SELECT player FROM seats WHERE match_id = m.id AND side != "
               "s.side), 0))"),
      "their tally is missing or wrong for match ", report);
  report_rows(db,
              db.query("SELECT t.player,"
                       " coalesce((SELECT code FROM matches WHERE id = t.match_id), CAST(t.match_id AS TEXT))"
                       " FROM tallies t WHERE outcome IS NOT NULL AND NOT EXISTS ("
                       "  SELECT 1 FROM results r JOIN seats s USING (match_id) WHERE r.match_id = t.match_id"
                       "  AND s.player = t.player AND r.ended_at = t.ended_at AND r.why_not IS NULL)"),
              "they have a tally, but no result that counts, for match ", report);
}

void check_ratings(Connection& db, const Report& report) {
  report_rows(
      db,
      db.query("SELECT r.player, r.game FROM ratings r JOIN players p ON p.id = r.player"
               " WHERE p.status = 'deleted' OR (r.ranked = 1) != (p.status = 'active') OR r.games != ("
               "  SELECT count(outcome) FROM tallies t WHERE t.player = r.player AND t.game = r.game AND "
               "rival != 0)"),
      "their rating disagrees with their results in ", report);
  report_rows(db,
              db.query("SELECT DISTINCT t.player, t.game FROM tallies t JOIN players p ON p.id = t.player"
                       " WHERE p.status != 'deleted' AND rival != 0 AND outcome IS NOT NULL AND NOT EXISTS ("
                       "  SELECT 1 FROM ratings r WHERE r.player = t.player AND r.game = t.game)"),
              "they have no rating in ", report);
}

// Wins, losses and draws.
using Score = std::array<std::int64_t, 3>;

std::string text_of(const Score& score) {
  return std::to_string(score[0]) + '-' + std::to_string(score[1]) + '-' + std::to_string(score[2]);
}

// The standings of one day, week or month, or of all time.
class PeriodAudit {
 public:
  PeriodAudit(Connection& db, Period period, const Calendar& calendar, Utc now)
      : db_(db),
        period_(period_names[period]),
        since_(calendar.start_of(period, now)),
        until_(calendar.end_of(period, now)) {}

  void check_player(PlayerId player, const Report& report) {
    for (const auto& [list, due] : recount(player)) {
      Rows row = db_.query(
          "SELECT wins, losses, draws FROM standings WHERE (period, since, game, opponent, player) = (?, ?, "
          "?, ?, ?)",
          period_, since_, list.first, list.second, player);
      Score shown{};
      if (row.next()) shown = {row.get<std::int64_t>(0), row.get<std::int64_t>(1), row.get<std::int64_t>(2)};
      if (shown == due) continue;
      report(name_of(db_, player) + ": their results add up to " + text_of(due) + ", not " + text_of(shown) +
             ", in the ranking " + list.first + '/' + list.second + '/' + std::string(period_));
    }
  }

  void check_for_strays(const Report& report) {
    report_rows(db_,
                db_.query("SELECT player, game || '/' || opponent || '/' || period FROM standings s"
                          " WHERE period = ?1 AND since = ?2 AND NOT EXISTS ("
                          "  SELECT 1 FROM players p JOIN tallies t ON t.player = p.id WHERE p.id = s.player"
                          "  AND status = 'active' AND ended_at >= ?2 AND ended_at < ?3 AND t.game = s.game"
                          "  AND outcome IS NOT NULL"
                          "  AND s.opponent IN ('all', CASE rival WHEN 0 THEN 'ai' ELSE 'human' END,"
                          "   'ai:' || level))",
                          period_, since_, until_),
                "they should not be in the ranking ", report);
  }

 private:
  // By game and opponent.
  std::map<std::pair<std::string, std::string>, Score> recount(PlayerId player) {
    std::map<std::pair<std::string, std::string>, Score> scores;
    Rows rows = db_.query(
        "SELECT game, rival, level, CASE outcome WHEN 1 THEN 0 WHEN -1 THEN 1 ELSE 2 END FROM tallies"
        " WHERE player = ? AND ended_at >= ? AND ended_at < ? AND outcome IS NOT NULL",
        player, since_, until_);
    while (rows.next()) {
      const auto add = [&](std::string opponent) {
        ++scores[{rows.get<std::string>(0), std::move(opponent)}].at(rows.get<int>(3));
      };
      const bool against_ai = rows.get<PlayerId>(1) == match::the_ai;
      add("all");
      add(against_ai ? "ai" : "human");
      if (against_ai) add("ai:" + rows.get<std::string>(2));
    }
    return scores;
  }

  Connection& db_;
  std::string_view period_;
  Utc since_;
  Utc until_;
};

void check_rungs(Connection& db, const Report& report) {
  Rows rows = db.query(
      "SELECT DISTINCT game || '/' || opponent || '/' || period FROM"
      " (SELECT period, since, game, opponent, wins, 1 AS players FROM standings"
      "  UNION ALL SELECT period, since, game, opponent, wins, -players FROM rungs) AS counts"
      " GROUP BY period, since, game, opponent, wins HAVING sum(players) != 0");
  while (rows.next()) report("the ranking " + rows.get<std::string>(0) + " miscounts its players");
}

}  // namespace

void check_ranking(Connection& db, Utc now, const Report& report) {
  check_tallies(db, report);
  check_ratings(db, report);
  check_rungs(db, report);
  // Past periods are never shown again, and a ban or a new time zone leaves them as they were.
  const Calendar calendar(
      db.one<std::string>("SELECT value FROM settings WHERE name = 'timezone'").value_or("UTC"));
  for (const Period period : {Period::all, Period::day, Period::week, Period::month}) {
    PeriodAudit span(db, period, calendar, now);
    for (Rows players = db.query("SELECT id FROM players WHERE status = 'active'"); players.next();)
      span.check_player(players.get<PlayerId>(0), report);
    span.check_for_strays(report);
  }
}

}  // namespace daeguk::store::audit
