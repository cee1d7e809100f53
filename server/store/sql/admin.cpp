#include "server/store/sql/admin.hpp"

#include <algorithm>

#include "server/store/sql/match_rows.hpp"
#include "server/store/sql/players.hpp"

namespace daeguk::store::admin {

AdminLogId log_command(Connection& db, const std::string& command, Utc at) {
  return *db.one<AdminLogId>("INSERT INTO admin_log (at, command) VALUES (?, ?) RETURNING id", at, command);
}

Nothing log_outcome(Connection& db, AdminLogId id, const std::string& outcome) {
  db.run("UPDATE admin_log SET outcome = ? WHERE id = ?", outcome, id);
  return {};
}

std::vector<AdminLogEntry> log_before(Connection& db, AdminLogId id, std::int64_t limit) {
  std::vector<AdminLogEntry> entries;
  Rows rows =
      db.query("SELECT at, command, outcome FROM admin_log WHERE id < ? ORDER BY id DESC LIMIT ?", id, limit);
  while (rows.next())
    entries.push_back({rows.get<Utc>(0), rows.get<std::string>(1), rows.get<std::optional<std::string>>(2)});
  std::ranges::reverse(entries);
  return entries;
}

Expected<VoidableMatches> voidable_matches(Connection& db, const VoidableQuery& query) {
  const auto player = players::find(db, query.player.key, query.now);
  if (!player) return no_such_player(query.player.shown);
  // Each status is read off the index in order, so a batch never sorts a player's whole history.
  Rows rows = db.query(
      "SELECT id, code FROM matches WHERE id IN ("
      " SELECT match_id FROM (SELECT match_id FROM seats"
      "  WHERE player = ?1 AND status = 'live' AND match_id < ?2 ORDER BY match_id DESC LIMIT ?3) AS in_play"
      " UNION ALL SELECT match_id FROM (SELECT match_id FROM seats JOIN results USING (match_id)"
      "  WHERE player = ?1 AND status = 'finished' AND match_id < ?2 AND why_not IS NULL"
      "  ORDER BY match_id DESC LIMIT ?3) AS counted)"
      " ORDER BY id DESC LIMIT ?3",
      player->id, query.cursor, query.limit);
  VoidableMatches found{.cursor = query.cursor};
  while (rows.next()) {
    found.cursor = rows.get<std::int64_t>(0);
    found.ids.push_back(rows.get<std::string>(1));
  }
  return found;
}

std::vector<PlayerDetails> players_by_id(Connection& db, const std::vector<match::PlayerId>& ids) {
  std::vector<PlayerDetails> found;
  for (const match::PlayerId id : ids) {
    Rows row = db.query(
        "SELECT nickname, status, claimed_at, host_sub, bot IS NOT NULL,"
        " (SELECT count(*) FROM tokens WHERE player = ?1) FROM players WHERE id = ?1",
        id);
    if (!row.next()) continue;
    found.push_back({id, row.get<std::string>(0), row.get<std::string>(1), row.get<Utc>(2),
                     row.get<std::optional<std::string>>(3), row.get<int>(4) != 0, row.get<std::int64_t>(5)});
  }
  return found;
}

Expected<PlayerDetails> player_details(Connection& db, const identity::Nickname& nickname, Utc now) {
  const auto player = players::find(db, nickname.key, now);
  if (!player) return no_such_player(nickname.shown);
  PlayerDetails details = players_by_id(db, {player->id}).at(0);
  details.finished_matches =
      db.count("SELECT count(*) FROM seats WHERE player = ? AND status = 'finished'", player->id);
  Rows rows = db.query(
      "SELECT code FROM seats JOIN matches ON id = match_id WHERE player = ? AND status = 'live' ORDER BY id",
      player->id);
  while (rows.next()) details.live_matches.push_back(rows.get<std::string>(0));
  return details;
}

FirstOf<LiveMatch> live_matches(Connection& db, std::int64_t limit) {
  FirstOf<LiveMatch> found{.total = db.count("SELECT count(*) FROM live")};
  Rows rows = db.query(
      "SELECT code, (SELECT count(*) FROM journal WHERE match_id = id AND kind = 'moved')"
      " FROM live JOIN matches ON id = live.match_id ORDER BY live.match_id DESC LIMIT ?",
      limit);
  while (rows.next()) {
    const Header header = known(find_header(db, rows.get<std::string>(0)), "id");
    found.items.push_back({header.id, header.terms, read_people(db, header), rows.get<std::int64_t>(1)});
  }
  return found;
}

}  // namespace daeguk::store::admin
