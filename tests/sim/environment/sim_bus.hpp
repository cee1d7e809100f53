// One process's message bus and lease, kept as `PostgresBus` and `LeaseKeeper` keep them, over a link to the
// database that can be slow, partitioned or cut.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/sim_leases.hpp"
#include "tests/sim/environment/sim_process.hpp"

namespace daeguk::sim {

class SimBus final : public cluster::MessageBus {
 public:
  // Takes a lease at once.
  SimBus(Scheduler& scheduler, SimProcess& process, SimLeases& leases, Coverage& coverage);
  ~SimBus() override;

  void attach(Listener& listener) override;
  Epoch epoch() const override { return epoch_; }
  const std::set<Epoch>& servers() const override { return servers_; }
  void send(Epoch to, std::string_view bytes) override;
  void broadcast(std::string_view bytes) override { send(no_epoch, bytes); }

  bool holds_lease() const { return epoch_ != no_epoch && scheduler_.tick() < held_until_; }
  // The connection is reset, and the notifications on their way are lost.
  void end_epoch();
  // Nothing passes between this server and the database for so long.
  void partition(Millis time) { partitioned_until_ = std::max(partitioned_until_, scheduler_.tick() + time); }
  Millis partitioned_for() const { return std::max(Millis{}, partitioned_until_ - scheduler_.tick()); }

  // It knows of all the leases, and nothing is on its way.
  bool idle() const;
  // The longest that a server's notifications have taken, up to its first clock sample. Clocks are
  // synchronised no better.
  Millis slowest_first_transit() const { return slowest_first_transit_; }

  static constexpr Millis usual_delay = 4ms;
  Millis max_delay = usual_delay;  // Each way.

 private:
  // One direction of the connection.
  struct Pipe {
    std::deque<std::function<void()>> on_the_way;
    Tick last_arrival;
  };

  void take_lease();
  void heartbeat();
  void flush();
  void transmit(const std::shared_ptr<Pipe>& pipe, std::function<void()> arrive);
  void receive(Epoch epoch, const Notification& notification);
  void disconnect();

  Scheduler& scheduler_;
  SimProcess& process_;
  SimLeases& leases_;
  Coverage& coverage_;
  Listener* listener_ = nullptr;
  Epoch epoch_ = no_epoch;
  Epoch last_epoch_ = no_epoch;
  std::set<Epoch> servers_;
  std::set<Epoch> heard_from_;
  Tick servers_changed_at_;
  Tick held_until_;
  Tick partitioned_until_;
  Millis slowest_first_transit_{};
  std::map<Epoch, std::string> outgoing_;
  std::shared_ptr<Pipe> out_;
  std::shared_ptr<Pipe> in_;
};

}  // namespace daeguk::sim
