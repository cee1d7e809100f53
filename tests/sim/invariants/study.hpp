// The explorer and the puzzle ratings count everything once.
#pragma once

#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

// The outbox of rated matches is empty.
void require_correct_explorer(DbOracle& oracle);
void require_correct_puzzle_ratings(DbOracle& oracle);

}  // namespace daeguk::sim
