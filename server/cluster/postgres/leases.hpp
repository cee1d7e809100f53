// The SQL for servers' leases, and for who owns which match under them.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "server/cluster/match_directory.hpp"
#include "server/store/postgres/postgres_connection.hpp"

namespace daeguk::cluster::leases {

using store::postgres::PostgresConnection;

// Ends any lease that the process of this name had, and gives it another. The connection must outlive it.
Epoch take(PostgresConnection& db, const std::string& name, Millis term);
// Throws if the lease is gone.
void renew(store::Connection& db, Epoch epoch, Millis term);
void give_up(store::Connection& db, Epoch epoch);
// Ends the others' leases that have lapsed.
void reap(store::Connection& db, Epoch own);
std::set<Epoch> all(store::Connection& db);

// `no_epoch` for a match that nobody owns, or `any_server` if it is finished.
MatchDirectory::Owners owners(store::Connection& db, const std::vector<std::string>& matches);
// Of the matches that are due and that nobody owns, those that fall to this server.
std::vector<std::string> share_of_orphans(store::Connection& db, Epoch epoch, Utc now);
// Those of its own that are due.
std::vector<std::string> due(store::Connection& db, Epoch epoch, Utc now);
// Takes those that nobody owns. It needs a writing transaction, so that no two servers take the same one.
void take_over(store::Connection& db, Epoch epoch, const std::vector<std::string>& matches);
// Only for a match that this transaction added, which no server has yet seen owned.
void disown(store::Connection& db, const std::string& match);

}  // namespace daeguk::cluster::leases
