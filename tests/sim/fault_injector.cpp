#include "tests/sim/fault_injector.hpp"

#include <array>

namespace daeguk::sim {

using CommitPhase = SimServer::CommitPhase;

void FaultInjector::start() {
  schedule(&FaultInjector::inject_latency, 3);
  schedule(&FaultInjector::inject_crash, 1);
  schedule(&FaultInjector::inject_clock_jump, 1);
  schedule(&FaultInjector::send_admin_command, 4);
  schedule(&FaultInjector::race_to_join, 3);
  if (servers_.clustered()) {
    schedule(&FaultInjector::inject_bus_delay, 3);
    schedule(&FaultInjector::inject_stall, 2);
    schedule(&FaultInjector::inject_partition, 2);
    schedule(&FaultInjector::inject_lost_connection, 2);
  } else {
    schedule(&FaultInjector::inject_disk_fault, 2);
  }
  if (random_.chance(10)) {
    scheduler_.after(scheduler_.random_delay(phase),
                     [this] { crash_ = {&servers_.all().front(), CommitPhase::none}; });
  }
  for (SimServer& server : servers_.all()) server.yield_percent = random_.pick(std::array{0, 0, 30});
}

// Swarm testing: each seed enables only some kinds of fault, since one kind in plenty can mask another.
void FaultInjector::schedule(Injector injector, int mean_count) {
  for (int times = random_.chance(55) ? random_.between(1, (2 * mean_count) - 1) : 0; times > 0; --times) {
    scheduler_.after(1s + (random_.between(0, 200) * 50ms), [this, injector] {
      if (SimServer* server = servers_.random_open()) (this->*injector)(*server);
    });
  }
}

void FaultInjector::after_step() {
  if (disk_.crashed() && servers_.all().front().up()) {
    crash(servers_.all().front());
  } else if (crash_ && crash_->server->up() && crash_->phase == crash_->server->commit_phase()) {
    crash(*crash_->server);
  }
}

void FaultInjector::stop() {
  crash_.reset();
  disk_.clear_fault();
  for (SimServer& server : servers_.all()) {
    server.max_latency = {};
    if (server.bus() != nullptr) server.lose_next_commit_answer(false);
  }
}

void FaultInjector::inject_latency(SimServer& server) {
  server.max_latency = {random_.pick(std::array{0ms, 40ms, 400ms, 2000ms}),
                        random_.pick(std::array{0ms, 100ms, 1000ms}),
                        random_.pick(std::array{0ms, 500ms, 5000ms})};
  scheduler_.trace("the latencies of the store and the AI change on server ", server.number());
  scheduler_.after(scheduler_.random_delay(6s), [&server] { server.max_latency = {}; });
}

void FaultInjector::inject_disk_fault(SimServer& /*only*/) {
  if (disk_.fault()) return;
  const SimDisk::Fault fault = random_.chance(70) ? SimDisk::Fault::full : SimDisk::Fault::unreadable;
  scheduler_.trace("the disk ", fault == SimDisk::Fault::full ? "fills up" : "cannot be read");
  disk_.inject(fault, random_.between(0, 12));
  scheduler_.after(scheduler_.random_delay(random_.pick(std::array{500ms, 5000ms})), [this, fault] {
    if (disk_.fault() != fault) return;
    scheduler_.trace("the disk recovers");
    disk_.clear_fault();
  });
}

void FaultInjector::inject_crash(SimServer& server) {
  if (!servers_.clustered() && random_.chance(35)) {
    disk_.inject(SimDisk::Fault::crashed, random_.between(0, 12));
  } else {
    crash_ = {&server, random_.chance(40) ? CommitPhase::queued : CommitPhase::unacknowledged};
  }
}

void FaultInjector::inject_clock_jump(SimServer& /*any*/) {
  coverage_.hit(Probe::clock_jump);
  scheduler_.set_clock_skew(random_.pick(std::array<Millis, 6>{-48h, -1h, -5s, 1h, 25h, 31 * 24h}));
  if (random_.chance(50))
    scheduler_.after(scheduler_.random_delay(5s), [this] { scheduler_.set_clock_skew({}); });
}

void FaultInjector::inject_bus_delay(SimServer& server) {
  server.bus()->max_delay = random_.pick(std::array{50ms, 400ms, 1500ms});
  scheduler_.trace("the bus of server ", server.number(), " slows down");
  scheduler_.after(scheduler_.random_delay(5s), [&server] {
    if (server.up()) server.bus()->max_delay = SimBus::usual_delay;
  });
}

// Some outlast a lease.
Millis FaultInjector::random_outage() {
  return 100ms + scheduler_.random_delay(random_.pick(std::array{1s, 3s, 8s}));
}

void FaultInjector::inject_stall(SimServer& server) {
  const Millis time = random_outage();
  coverage_.hit(Probe::stall);
  scheduler_.trace("server ", server.number(), " stalls for ", time.count(), " ms");
  server.process().stall(time);
}

void FaultInjector::inject_partition(SimServer& server) {
  const Millis time = random_outage();
  coverage_.hit(Probe::partition);
  scheduler_.trace("server ", server.number(), " is partitioned for ", time.count(), " ms");
  server.bus()->partition(time);
}

void FaultInjector::inject_lost_connection(SimServer& server) {
  random_.chance(50) ? server.bus()->end_epoch() : server.lose_next_commit_answer(true);
}

void FaultInjector::crash(SimServer& server) {
  constexpr std::array moments{Probe::crash_when_idle, Probe::crash_before_commit, Probe::crash_before_ack};
  coverage_.hit(disk_.crashed() ? Probe::crash_in_commit
                                : moments.at(static_cast<std::size_t>(server.commit_phase())));
  const bool lost_power = !servers_.clustered() && random_.chance(60);
  scheduler_.trace("server ", server.number(), lost_power ? " loses power" : " is killed");
  crash_.reset();
  server.kill();
  if (!servers_.clustered()) {
    hooks_.before_recovery();
    disk_.recover(lost_power, random_);
  }
  workload_.disconnect_from(server);
  scheduler_.after(scheduler_.random_delay(2s), [this, &server] { hooks_.boot(server); });
}

}  // namespace daeguk::sim
