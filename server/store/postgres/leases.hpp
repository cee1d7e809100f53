// The SQL for servers' leases, and for who owns which match under them.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "server/store/postgres/postgres_connection.hpp"

namespace daeguk::store::postgres::leases {

// Ends any lease that the process of this name had, and gives it another. The session must last as long.
Epoch take(PostgresConnection& db, const std::string& name, Millis term);
// Throws if the lease is gone.
void renew(Connection& db, Epoch epoch, Millis term);
void give_up(Connection& db, Epoch epoch);
// Ends the others' leases that have lapsed.
void reap(Connection& db, Epoch own);
std::set<Epoch> all(Connection& db);
bool any_held(Connection& db);

// `no_epoch` for a match that nobody owns.
Cluster::Owners owners(Connection& db, const std::vector<std::string>& matches);
// Of the matches that are due and that nobody owns, those that fall to this server.
std::vector<std::string> share_of_orphans(Connection& db, Epoch epoch, Utc now);
// Those of its own that are due.
std::vector<std::string> due(Connection& db, Epoch epoch, Utc now);
// Takes those that nobody owns. It needs a writing transaction, so that no two servers take the same one.
void take_over(Connection& db, Epoch epoch, const std::vector<std::string>& matches);
// Only for a match that this transaction added, which no server has yet seen owned.
void disown(Connection& db, const std::string& match);

}  // namespace daeguk::store::postgres::leases
