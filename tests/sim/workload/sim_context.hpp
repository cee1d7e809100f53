// What the clients of one seed act on and are checked against.
#pragma once

#include "tests/sim/environment/sim_server.hpp"
#include "tests/sim/invariants/move_checker.hpp"
#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

struct Scene {
  Timeline& timeline;
  Census& census;
  const Ledger& ledger;
  Referee& referee;
  Machine& machine;
};

}  // namespace daeguk::sim
