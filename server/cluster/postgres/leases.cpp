#include "server/cluster/postgres/leases.hpp"

#include "server/store/postgres/schema.hpp"

namespace daeguk::cluster::leases {
namespace {

// A stalled process may be within a transaction, whose lock would keep its lease from being deleted. And
// notifications pile up for a listener that does not read them.
void disconnect(store::Connection& db, const std::string& name, bool idle_ones_too) {
  db.run(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = ?"
      " AND datname = current_database() AND usename = session_user AND pid != pg_backend_pid()"
      " AND (xact_start IS NOT NULL OR ? = 1)",
      name, idle_ones_too ? 1 : 0);
}

std::vector<std::string> ids_in(store::Rows rows) {
  std::vector<std::string> ids;
  while (rows.next()) ids.push_back(rows.get<std::string>(0));
  return ids;
}

// Match ids have no spaces.
std::string spaced(const std::vector<std::string>& matches) {
  std::string all;
  for (const std::string& id : matches) (all += id) += ' ';
  return all;
}

}  // namespace

Epoch take(PostgresConnection& db, const std::string& name, Millis term) {
  disconnect(db, name, false);
  db.run("DELETE FROM servers WHERE name = ?", name);
  const Epoch epoch = *db.one<Epoch>(
      "INSERT INTO servers (name, expires_at, schema_version)"
      " VALUES (?, clock_timestamp() + ? * interval '1 ms', ?) RETURNING epoch",
      name, term, std::int64_t{std::ssize(store::postgres::migrations())});
  db.run("SELECT pg_advisory_lock(?)", epoch);
  return epoch;
}

void renew(store::Connection& db, Epoch epoch, Millis term) {
  if (!db.one<Epoch>("UPDATE servers SET expires_at = clock_timestamp() + ? * interval '1 ms' WHERE epoch = "
                     "? RETURNING epoch",
                     term, epoch))
    throw store::StorageError("another server ended it");
}

void give_up(store::Connection& db, Epoch epoch) { db.run("DELETE FROM servers WHERE epoch = ?", epoch); }

// A lease that is still locked is left for the next call, so that the caller's own is renewed meanwhile.
void reap(store::Connection& db, Epoch own) {
  store::Rows lapsed =
      db.query("SELECT epoch, name FROM servers WHERE epoch != ? AND has_lapsed(servers)", own);
  while (lapsed.next()) {
    disconnect(db, lapsed.get<std::string>(1), true);
    db.run(
        "DELETE FROM servers WHERE epoch = (SELECT epoch FROM servers WHERE epoch = ? FOR UPDATE SKIP "
        "LOCKED)",
        lapsed.get<Epoch>(0));
  }
}

std::set<Epoch> all(store::Connection& db) {
  std::set<Epoch> epochs;
  for (store::Rows rows = db.query("SELECT epoch FROM servers"); rows.next();)
    epochs.insert(rows.get<Epoch>(0));
  return epochs;
}

MatchDirectory::Owners owners(store::Connection& db, const std::vector<std::string>& matches) {
  MatchDirectory::Owners found;
  store::Rows rows = db.query(
      "SELECT code, coalesce(s.epoch, CASE WHEN match_id IS NULL THEN ? END) FROM matches"
      " LEFT JOIN servers s USING (epoch) LEFT JOIN live ON match_id = id WHERE code = ANY "
      "(string_to_array(?, ' '))",
      any_server, spaced(matches));
  while (rows.next()) found.emplace(rows.get<std::string>(0), rows.get<Epoch>(1));
  return found;
}

void take_over(store::Connection& db, Epoch epoch, const std::vector<std::string>& matches) {
  db.run(
      "UPDATE matches SET epoch = ? WHERE code = ANY (string_to_array(?, ' '))"
      " AND epoch NOT IN (SELECT epoch FROM servers)",
      epoch, spaced(matches));
}

std::vector<std::string> share_of_orphans(store::Connection& db, Epoch epoch, Utc now) {
  return ids_in(
      db.query("SELECT code FROM matches WHERE epoch NOT IN (SELECT epoch FROM servers) AND id = ANY (ARRAY("
               "  SELECT match_id FROM live WHERE wake_at <= ? AND match_id % (SELECT nullif(count(*), 0) "
               "FROM servers)"
               "   = (SELECT count(*) FROM servers WHERE epoch < ?)))",
               now, epoch));
}

std::vector<std::string> due(store::Connection& db, Epoch epoch, Utc now) {
  return ids_in(
      db.query("SELECT code FROM matches WHERE epoch = ?"
               " AND id = ANY (ARRAY(SELECT match_id FROM live WHERE wake_at <= ?))",
               epoch, now));
}

void disown(store::Connection& db, const std::string& match) {
  db.run("UPDATE matches SET epoch = ? WHERE code = ?", no_epoch, match);
}

}  // namespace daeguk::cluster::leases
