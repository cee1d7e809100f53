// Invariants of the standings and the ranking: both must equal a recomputation from the oracle's results,
// made with an independent calendar.
#pragma once

#include <string>

#include "server/store/queries.hpp"
#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

// Requires that the stored standings are the sums of the results that count.
// `max_wall_time` is the latest time that the server's clock has shown.
void require_correct_standings(DbOracle& oracle, Utc max_wall_time);

// Requires that the server's ranking, for all time and all opponents, equals the recomputed one.
void require_correct_ranking(const DbOracle& oracle, const std::string& game, const store::Ranking& ranking);

}  // namespace daeguk::sim
