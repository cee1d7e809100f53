// The SQL that finds who has won lately, and their wins.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/store/sql/connection.hpp"
#include "server/suspects/evidence.hpp"

namespace daeguk::suspects {

struct Winner {
  match::PlayerId id;
  std::string nickname;
};

struct Winners {
  std::vector<Winner> leading;  // Those with the most counted wins, in that order.
  std::int64_t total = 0;
};

// The ranked players who have a counted win since then.
Winners read_winners(store::Connection& db, Utc since);
// Newest first.
std::vector<Win> read_wins(store::Connection& db, match::PlayerId player, Utc since);

}  // namespace daeguk::suspects
