#include "server/store/sql/admin.hpp"

#include <algorithm>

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

}  // namespace daeguk::store::admin
