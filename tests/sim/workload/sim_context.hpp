// What the clients of one seed act on and are checked against.
#pragma once

#include "tests/sim/environment/sim_servers.hpp"
#include "tests/sim/invariants/move_checker.hpp"
#include "tests/sim/invariants/seat_checker.hpp"
#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

struct SimContext {
  Scheduler& scheduler;
  Coverage& coverage;
  const DbOracle& oracle;
  MoveChecker& checker;
  SimServers& servers;
  SeatChecker& seats;
};

}  // namespace daeguk::sim
