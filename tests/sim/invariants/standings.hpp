// The ranking, counted afresh from the ledger's results with a calendar of its own.
#pragma once

#include <cstddef>
#include <string>

#include "server/store/queries.hpp"
#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

// Requires that just the right results count, and that the stored standings are their sums. `wall_peak` is
// the latest time that the server has believed in.
void require_true_standings(Ledger& ledger, std::size_t wins_per_day, Utc wall_peak);

// Requires that the server's own answer, for all time and all opponents, is the recount.
void require_true_ranking(const Ledger& ledger, const std::string& game, const store::Ranking& ranking);

}  // namespace daeguk::sim
