#include "server/store/sql/history.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "server/store/sql/match_rows.hpp"
#include "server/store/sql/players.hpp"

namespace daeguk::store::history {
namespace {

// However few of them a filter lets through, a page looks at no more matches than this.
constexpr std::int64_t most_scanned = 5000;
constexpr std::int64_t most_rating_points = 300;

// The matches of one page have keys from `oldest` up to but not including `before`.
struct Span {
  MatchKey before = std::numeric_limits<MatchKey>::max();
  MatchKey oldest = 0;
};

Expected<Span> span_of(Connection& db, match::PlayerId player, const HistoryQuery& query) {
  Span span;
  if (query.cursor) {
    const auto key =
        db.one<MatchKey>("SELECT id FROM matches JOIN seats ON match_id = id WHERE code = ? AND player = ?",
                         *query.cursor, player);
    if (!key) return unknown_history_cursor();
    span.before = *key;
  }
  span.oldest = db.count(
      "SELECT match_id FROM seats WHERE player = ? AND status = 'finished' AND match_id < ?"
      " ORDER BY match_id DESC LIMIT 1 OFFSET ?",
      player, span.before, most_scanned);
  return span;
}

}  // namespace

Expected<History> page(Connection& db, const HistoryQuery& query) {
  const auto player = players::find(db, query.player.key, query.now);
  if (!player) return no_such_player(query.player.shown);
  const auto rival = query.against ? players::find(db, query.against->key, query.now) : Player{};
  if (!rival) return no_such_player(query.against->shown);
  const auto span = span_of(db, player->id, query);
  if (!span) return span.error();

  // An empty or zero parameter is no filter.
  Rows rows = db.query(
      "SELECT code, side FROM seats s JOIN matches ON id = s.match_id"
      " WHERE player = ?1 AND status = 'finished' AND s.match_id < ?2 AND s.match_id >= ?3"
      " AND ?4 IN ('', game) AND ?5 IN ('', opponent)"
      " AND (?6 = 0 OR EXISTS (SELECT 1 FROM seats WHERE match_id = s.match_id AND player = ?6 AND side != "
      "s.side))"
      " AND (?7 = '' OR opponent != 'self' AND ?7 = (SELECT CASE WHEN winner IS NULL THEN 'draw'"
      "  WHEN winner = s.side THEN 'win' ELSE 'loss' END FROM results WHERE match_id = s.match_id))"
      " ORDER BY s.match_id DESC LIMIT ?8",
      player->id, span->before, span->oldest, query.game.value_or(""),
      query.opponent ? match::opponent_names[*query.opponent] : "", rival->id,
      query.outcome ? outcome_names[*query.outcome] : "", query.limit + 1);
  History found;
  while (rows.next()) {
    if (std::ssize(found.matches) == query.limit) {
      found.next = found.matches.back().id;
      return found;
    }
    const Header header = known(find_header(db, rows.get<std::string>(0)), "id");
    PastMatch& past = found.matches.emplace_back(read_past_match(db, header, rows.get<Side>(1)));
    if (query.with_journals) past.journal = read_journal(db, header.key);
  }
  found.next = db.one<std::string>("SELECT code FROM matches WHERE id = ?", span->oldest);
  return found;
}

Expected<std::vector<RatingPoint>> ratings(Connection& db, const identity::Nickname& nickname,
                                           const std::string& game, Utc now) {
  const auto player = players::find(db, nickname.key, now);
  if (!player) return no_such_player(nickname.shown);
  std::vector<RatingPoint> points;
  // `|| ''` keeps the planner from the index of all the game's results.
  Rows rows = db.query(
      "SELECT ended_at, after FROM tallies t JOIN seats s ON s.match_id = t.match_id AND s.player = t.player"
      " JOIN rating_changes c ON c.match_id = t.match_id AND c.side = s.side"
      " WHERE t.player = ? AND game || '' = ? AND rival != 0 ORDER BY ended_at DESC, t.match_id DESC LIMIT ?",
      player->id, game, most_rating_points);
  while (rows.next())
    points.push_back({rows.get<Utc>(0), static_cast<int>(std::lround(rows.get<double>(1)))});
  std::ranges::reverse(points);
  return points;
}

Expected<HeadToHead> head_to_head(Connection& db, const identity::Nickname& nickname,
                                  const identity::Nickname& rival, Utc now) {
  const auto one = players::find(db, nickname.key, now);
  const auto other = players::find(db, rival.key, now);
  if (!one || !other) return no_such_player(one ? rival.shown : nickname.shown);
  HeadToHead found;
  Rows rows = db.query(
      "SELECT game, count(*) FILTER (WHERE outcome = 1), count(*) FILTER (WHERE outcome = -1),"
      " count(*) FILTER (WHERE outcome = 0) FROM tallies WHERE player = ? AND rival = ? AND outcome IS NOT "
      "NULL"
      " GROUP BY game",
      one->id, other->id);
  while (rows.next()) {
    found[rows.get<std::string>(0)] = {.wins = rows.get<std::int64_t>(1),
                                       .losses = rows.get<std::int64_t>(2),
                                       .draws = rows.get<std::int64_t>(3)};
  }
  return found;
}

}  // namespace daeguk::store::history
