#include "tests/sim/environment/sim_servers.hpp"

#include <algorithm>

namespace daeguk::sim {

SimServers::SimServers(int count, const SimServer::Environment& environment)
    : scheduler_(environment.scheduler) {
  for (int number = 0; number < count; ++number) {
    const auto tell_all = [this, number](const store::OutboxEvent& event) {
      for (SimServer& server : servers_) {
        if (server.up()) server.follow_outbox(event, server.number() == number);
      }
    };
    servers_.emplace_back(number, environment, count > 1 ? &leases_ : nullptr, tell_all);
  }
}

SimServer* SimServers::random_open() {
  std::vector<SimServer*> open;
  for (SimServer& server : servers_) {
    if (server.up() && !server.process().stalled() && !server.gateway().refuse_connections())
      open.push_back(&server);
  }
  if (open.empty()) return nullptr;
  return open.size() == 1 ? open.front() : scheduler_.random.pick(open);
}

bool SimServers::idle() const {
  if (!clustered()) return servers_.front().idle();
  const auto is_idle = [](const SimServer& server) { return !server.up() || server.idle(); };
  return std::ranges::all_of(servers_, is_idle) &&
         std::ranges::count_if(servers_, &SimServer::up) == std::ssize(leases_.all());
}

bool SimServers::searching() const { return std::ranges::any_of(servers_, &SimServer::searching); }

Millis SimServers::clock_error() {
  for (SimServer& server : servers_) {
    if (const SimBus* bus = server.bus()) clock_error_ = std::max(clock_error_, bus->slowest_first_transit());
  }
  return clock_error_;
}

bool SimServers::know_each_other() const {
  return std::ranges::all_of(servers_, [this](const SimServer& server) {
    return server.bus() == nullptr || std::ranges::includes(server.bus()->servers(), leases_.all());
  });
}

}  // namespace daeguk::sim
