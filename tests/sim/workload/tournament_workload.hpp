// In some seeds one user organises a tournament, and the others join and leave it beside their other matches.
#pragma once

#include "tests/sim/invariants/tournaments.hpp"
#include "tests/sim/workload/workload.hpp"

namespace daeguk::sim {

class TournamentWorkload {
 public:
  TournamentWorkload(const SimContext& context, Workload& workload, const TournamentChecker& tournaments)
      : scheduler_(context.scheduler),
        random_(context.scheduler.random),
        workload_(workload),
        tournaments_(tournaments) {}

  // Acts at random intervals, whenever a user is signed in, until `stop`.
  void start();
  void stop() { stopped_ = true; }

 private:
  void act();
  Request organisers_request(const TournamentModel& tournament);

  Scheduler& scheduler_;
  Random& random_;
  Workload& workload_;
  const TournamentChecker& tournaments_;
  bool stopped_ = false;
};

}  // namespace daeguk::sim
