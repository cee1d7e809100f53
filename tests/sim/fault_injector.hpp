// The faults of one seed: which kinds it has, when they strike, and how a server comes back from a crash.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tests/sim/workload/workload.hpp"

namespace daeguk::sim {

class FaultInjector {
 public:
  static constexpr Millis phase = 12s;

  // `before_recovery` is called when the only server has died, and `boot` when any is to start.
  struct Hooks {
    std::function<void()> before_recovery;
    std::function<void(SimServer&)> boot;
  };

  FaultInjector(const SimContext& context, SimDisk& disk, Workload& workload, Hooks hooks)
      : scheduler_(context.scheduler),
        coverage_(context.coverage),
        servers_(context.servers),
        disk_(disk),
        workload_(workload),
        hooks_(std::move(hooks)) {}

  void start();
  // A crash that waits for a phase of a commit comes here.
  void after_step();
  void stop();

 private:
  using Injector = void (FaultInjector::*)(SimServer&);

  struct PlannedCrash {
    SimServer* server;
    SimServer::CommitPhase phase;
  };

  void schedule(Injector injector, int mean_count);
  void inject_latency(SimServer& server);
  void inject_disk_fault(SimServer& server);
  void inject_crash(SimServer& server);
  void inject_clock_jump(SimServer& server);
  void inject_bus_delay(SimServer& server);
  void inject_stall(SimServer& server);
  void inject_partition(SimServer& server);
  void inject_lost_connection(SimServer& server);
  void send_admin_command(SimServer& server) { workload_.send_admin_command(server); }
  void race_to_join(SimServer& /*any*/) { workload_.race_to_join(); }
  Millis random_outage();
  void crash(SimServer& server);

  Scheduler& scheduler_;
  Random& random_ = scheduler_.random;
  Coverage& coverage_;
  SimServers& servers_;
  SimDisk& disk_;
  Workload& workload_;
  Hooks hooks_;
  std::optional<PlannedCrash> crash_;
};

}  // namespace daeguk::sim
