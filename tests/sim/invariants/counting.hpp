// The invariant of what counts: each result's `why_not` follows from its journal and its winner's day.
#pragma once

#include "server/core/limits.hpp"
#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

// Requires that each result is left out for the right reason or for none, that no winner has more counted
// wins in a day than the limits allow, and that none was refused a win before reaching the limit.
void require_correct_counting(const DbOracle& oracle, const Limits& limits);

}  // namespace daeguk::sim
