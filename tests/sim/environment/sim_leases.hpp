// What PostgreSQL keeps for a cluster: the leases, who owns which match, and one queue of notifications.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "server/cluster/message_bus.hpp"
#include "tests/sim/environment/scheduler.hpp"

namespace daeguk::sim {

using cluster::Epoch;
using cluster::no_epoch;

struct Notification {
  enum class Kind : std::uint8_t { arrived, departed, messages };

  Kind kind;
  Epoch from;
  std::string bytes;
  Tick sent_at;
};

class SimLeases {
 public:
  using Listener = std::function<void(const Notification&)>;

  explicit SimLeases(Scheduler& scheduler) : scheduler_(scheduler) {}

  // Ends the same server's `earlier` lease first.
  Epoch take(Epoch earlier, Listener listener);
  void renew(Epoch epoch) { leases_.at(epoch).expires = scheduler_.tick() + cluster::lease_term; }
  // Its holder's connection has closed.
  void lapse(Epoch epoch);
  void reap();
  // `to` is `no_epoch` for all the others.
  void notify(Epoch to, const Notification& notification);

  bool has(Epoch epoch) const { return leases_.contains(epoch); }
  std::set<Epoch> all() const;

  // `no_epoch` once its owner's lease is gone.
  Epoch owner_of(const std::string& match) const;
  void set_owner(const std::string& match, Epoch epoch) { owners_[match] = epoch; }

 private:
  struct Lease {
    Listener listener;
    Tick expires;
  };

  void end(Epoch epoch);

  Scheduler& scheduler_;
  Epoch last_epoch_ = no_epoch;
  std::map<Epoch, Lease> leases_;
  std::map<std::string, Epoch> owners_;
};

}  // namespace daeguk::sim
