#include "tests/sim/environment/sim_leases.hpp"

#include <utility>

namespace daeguk::sim {

Epoch SimLeases::take(Epoch earlier, Listener listener) {
  end(earlier);
  const Epoch epoch = ++last_epoch_;
  scheduler_.trace("lease ", epoch, " is taken");
  notify(no_epoch, {Notification::Kind::arrived, epoch});
  leases_[epoch] = {std::move(listener), scheduler_.tick() + cluster::lease_term};
  return epoch;
}

void SimLeases::lapse(Epoch epoch) {
  if (has(epoch)) leases_.at(epoch).expires = {};
}

void SimLeases::reap() {
  for (const Epoch epoch : all()) {
    if (leases_.at(epoch).expires < scheduler_.tick()) end(epoch);
  }
}

void SimLeases::end(Epoch epoch) {
  if (leases_.erase(epoch) == 0) return;
  scheduler_.trace("lease ", epoch, " is deleted");
  notify(no_epoch, {Notification::Kind::departed, epoch});
}

void SimLeases::notify(Epoch to, const Notification& notification) {
  for (const auto& [epoch, lease] : leases_) {
    if (to == no_epoch ? epoch != notification.from : epoch == to) lease.listener(notification);
  }
}

std::set<Epoch> SimLeases::all() const {
  std::set<Epoch> epochs;
  for (const auto& [epoch, lease] : leases_) epochs.insert(epoch);
  return epochs;
}

Epoch SimLeases::owner_of(const std::string& match) const {
  const auto found = owners_.find(match);
  return found != owners_.end() && has(found->second) ? found->second : no_epoch;
}

}  // namespace daeguk::sim
