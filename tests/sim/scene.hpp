// What the clients of one seed act on and are checked against.
#pragma once

#include "tests/sim/ledger.hpp"
#include "tests/sim/machine.hpp"
#include "tests/sim/referee.hpp"

namespace daeguk::sim {

struct Scene {
  Timeline& timeline;
  Census& census;
  const Ledger& ledger;
  Referee& referee;
  Machine& machine;
};

}  // namespace daeguk::sim
