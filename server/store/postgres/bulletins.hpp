// The SQL by which a change to a player reaches the other servers. It is stored with the change, not mailed,
// so that neither a crash nor an outage can leave a banned player signed in somewhere.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/store/cluster.hpp"
#include "server/store/connection.hpp"

namespace daeguk::store::postgres::bulletins {

struct Edition {
  std::int64_t last = 0;  // Where the next one begins.
  std::vector<Bulletin> bulletins;
};

// In a writing transaction, so that they commit in the order of their ids.
void post(Connection& db, const std::string& server, const Amendment& amendment, const Player& player);
std::int64_t latest(Connection& db);
// Some of those that other servers posted after `last`.
Edition read(Connection& db, const std::string& server, std::int64_t last);
void drop_old(Connection& db);

}  // namespace daeguk::store::postgres::bulletins
