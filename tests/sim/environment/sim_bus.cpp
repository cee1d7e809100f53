#include "tests/sim/environment/sim_bus.hpp"

#include <algorithm>
#include <utility>

#include "server/cluster/messages.hpp"

namespace daeguk::sim {
namespace {

bool has_clock_sample(std::string_view bytes) {
  namespace wire = cluster::wire;
  while (!bytes.empty()) {
    wire::Text body;
    wire::get(bytes, body);
    if (wire::ToAll message;
        wire::decode(body, message) && std::holds_alternative<wire::ClockSample>(message))
      return true;
  }
  return false;
}

constexpr Millis heartbeat_interval = 500ms;
constexpr Millis try_again_after = 200ms;
// After it hears that the servers have changed, a relay may be waiting to ask again who owns a match.
constexpr Millis settle_time = 1100ms;

}  // namespace

SimBus::SimBus(Scheduler& scheduler, SimProcess& process, SimLeases& leases, Coverage& coverage)
    : scheduler_(scheduler), process_(process), leases_(leases), coverage_(coverage) {
  take_lease();
  heartbeat();
}

SimBus::~SimBus() { disconnect(); }

void SimBus::attach(Listener& listener) {
  listener_ = &listener;
  listener_->joined();
}

void SimBus::take_lease() {
  if (partitioned_for() > Millis{}) {
    process_.after(try_again_after, [this] { take_lease(); });
    return;
  }
  out_ = std::make_shared<Pipe>();
  in_ = std::make_shared<Pipe>();
  epoch_ = last_epoch_ = leases_.take(last_epoch_, [this, in = std::weak_ptr(in_)](const Notification& sent) {
    const auto pipe = in.lock();
    if (!pipe) return;
    transmit(pipe, [this, sent] { process_.run([this, epoch = epoch_, sent] { receive(epoch, sent); }); });
  });
  servers_ = leases_.all();
  servers_changed_at_ = scheduler_.tick();
  heard_from_.clear();
  held_until_ = scheduler_.tick() + cluster::lease_term;
  if (listener_ != nullptr) listener_->joined();
}

void SimBus::heartbeat() {
  process_.after(heartbeat_interval, [this] { heartbeat(); });
  if (!holds_lease()) {
    end_epoch();
  } else if (partitioned_for() == Millis{}) {
    leases_.renew(epoch_);
    held_until_ = scheduler_.tick() + cluster::lease_term;
    leases_.reap();
  }
}

void SimBus::end_epoch() {
  if (epoch_ == no_epoch) return;
  scheduler_.trace("epoch ", epoch_, " ends");
  coverage_.hit(Probe::lost_lease);
  if (!out_->on_the_way.empty() || !in_->on_the_way.empty()) coverage_.hit(Probe::lost_notification);
  disconnect();
  epoch_ = no_epoch;
  servers_.clear();
  outgoing_.clear();
  listener_->cut_off();
  process_.after(try_again_after, [this] { take_lease(); });
}

// Across a partition the database sees no close, and the lease runs its term.
void SimBus::disconnect() {
  if (partitioned_for() == Millis{}) leases_.lapse(epoch_);
  out_.reset();
  in_.reset();
}

void SimBus::send(Epoch to, std::string_view bytes) {
  if (epoch_ == no_epoch) return;
  if (outgoing_.empty()) process_.post([this] { flush(); });
  outgoing_[to] += bytes;
}

void SimBus::flush() {
  if (!holds_lease()) end_epoch();
  auto outgoing = std::exchange(outgoing_, {});
  const auto to_itself = outgoing.extract(epoch_);
  if (!outgoing.empty()) {
    transmit(out_, [this, outgoing = std::move(outgoing), sent_at = scheduler_.tick()] {
      for (const auto& [to, bytes] : outgoing)
        leases_.notify(to, {Notification::Kind::messages, epoch_, bytes, sent_at});
    });
  }
  if (to_itself) listener_->received(epoch_, to_itself.mapped());
}

void SimBus::transmit(const std::shared_ptr<Pipe>& pipe, std::function<void()> arrive) {
  const Tick due = scheduler_.tick() + partitioned_for() + scheduler_.random_delay(max_delay);
  pipe->last_arrival = std::max(pipe->last_arrival, due);
  pipe->on_the_way.push_back(std::move(arrive));
  scheduler_.at(pipe->last_arrival, [weak = std::weak_ptr(pipe)] {
    const auto open = weak.lock();
    if (!open) return;
    const std::function<void()> next = std::move(open->on_the_way.front());
    open->on_the_way.pop_front();
    next();
  });
}

void SimBus::receive(Epoch epoch, const Notification& notification) {
  if (epoch != epoch_) return;
  const auto& [kind, from, bytes, sent_at] = notification;
  if (kind != Notification::Kind::messages) servers_changed_at_ = scheduler_.tick();
  if (kind == Notification::Kind::arrived) {
    if (servers_.insert(from).second) listener_->arrived(from);
  } else if (kind == Notification::Kind::departed) {
    if (servers_.erase(from) == 1) listener_->departed(from);
  } else if (servers_.contains(from)) {
    if (!heard_from_.contains(from))
      slowest_first_transit_ = std::max(slowest_first_transit_, scheduler_.tick() - sent_at);
    if (has_clock_sample(bytes)) heard_from_.insert(from);
    listener_->received(from, bytes);
  }
}

bool SimBus::idle() const {
  return holds_lease() && partitioned_for() == Millis{} && servers_ == leases_.all() &&
         scheduler_.tick() > servers_changed_at_ + settle_time && out_->on_the_way.empty() &&
         in_->on_the_way.empty();
}

}  // namespace daeguk::sim
