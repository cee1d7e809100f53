#include "server/suspects/win_rows.hpp"

#include <map>

#include "server/identity/nickname.hpp"
#include "server/suspects/thresholds.hpp"

namespace daeguk::suspects {
namespace {

bool only_loses_to(store::Connection& db, match::PlayerId loser, match::PlayerId winner) {
  return !db.one<int>(
      "SELECT 1 FROM seats s JOIN results r USING (match_id) WHERE s.player = ? AND s.status = 'finished'"
      " AND (why_not IS NULL OR why_not IN ('too-short', 'daily-limit')) AND NOT EXISTS ("
      "  SELECT 1 FROM seats w WHERE w.match_id = s.match_id AND w.player = ? AND w.side = r.winner) LIMIT 1",
      loser, winner);
}

}  // namespace

Winners read_winners(store::Connection& db, Utc since) {
  Winners winners;
  store::Rows rows = db.query(
      "SELECT id, nickname, count(*) OVER () FROM players JOIN"
      " (SELECT player, count(*) AS wins FROM tallies WHERE outcome = 1 AND ended_at >= ? GROUP BY player) "
      "AS won"
      " ON id = player WHERE status = 'active' ORDER BY wins DESC, id LIMIT ?",
      since, thresholds::most_players);
  while (rows.next()) {
    winners.leading.push_back({rows.get<match::PlayerId>(0), rows.get<std::string>(1)});
    winners.total = rows.get<std::int64_t>(2);
  }
  return winners;
}

std::vector<Win> read_wins(store::Connection& db, match::PlayerId player, Utc since) {
  store::Rows rows = db.query(
      "SELECT code, game, s.side, why_not IS NULL, coalesce(o.player, 0), coalesce(p.nickname, ?),"
      " (SELECT at FROM journal WHERE match_id = m.id AND kind = 'started' LIMIT 1), ended_at,"
      " (SELECT count(*) FROM journal WHERE match_id = m.id AND kind = 'moved')"
      " FROM seats s JOIN results r ON r.match_id = s.match_id JOIN matches m ON m.id = s.match_id"
      " LEFT JOIN seats o ON o.match_id = s.match_id AND o.player != s.player"
      " LEFT JOIN players p ON p.id = o.player"
      " WHERE s.player = ? AND s.status = 'finished' AND winner = s.side AND ended_at >= ?"
      " AND (why_not IS NULL OR why_not IN ('too-short', 'daily-limit')) ORDER BY s.match_id DESC LIMIT ?",
      identity::anonymous, player, since, thresholds::most_wins);
  std::vector<Win> wins;
  std::map<match::PlayerId, bool> one_sided{{match::the_ai, false}};
  while (rows.next()) {
    const auto opponent = rows.get<match::PlayerId>(4);
    if (!one_sided.contains(opponent)) one_sided[opponent] = only_loses_to(db, opponent, player);
    wins.push_back({.match = rows.get<std::string>(0),
                    .game = rows.get<std::string>(1),
                    .side = rows.get<Side>(2),
                    .counted = rows.get<int>(3) != 0,
                    .opponent = opponent,
                    .opponent_name = rows.get<std::string>(5),
                    .one_sided = one_sided[opponent],
                    .started = rows.get<Utc>(6),
                    .ended = rows.get<Utc>(7),
                    .plies = rows.get<std::int64_t>(8)});
  }
  return wins;
}

}  // namespace daeguk::suspects
