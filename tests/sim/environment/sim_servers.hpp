// All the servers of one seed: one on SQLite, or a cluster.
#pragma once

#include <deque>

#include "tests/sim/environment/sim_server.hpp"

namespace daeguk::sim {

class SimServers {
 public:
  SimServers(int count, const SimServer::Environment& environment);

  bool clustered() const { return servers_.size() > 1; }
  std::deque<SimServer>& all() { return servers_; }
  // One that takes connections, if any does.
  SimServer* random_open();
  // Nothing is under way that a client could be waiting for, but the AI's searches.
  bool idle() const;
  bool searching() const;
  // By how much the servers may misjudge each other's clocks.
  Millis clock_error();
  // Each has heard of every other.
  bool know_each_other() const;

 private:
  Scheduler& scheduler_;
  SimLeases leases_{scheduler_};
  std::deque<SimServer> servers_;
  Millis clock_error_{};
};

}  // namespace daeguk::sim
