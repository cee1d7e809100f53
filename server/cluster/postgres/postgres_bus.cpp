#include "server/cluster/postgres/postgres_bus.hpp"

#include <utility>

namespace daeguk::cluster {

PostgresBus::PostgresBus(Node node, const store::Hooks& hooks, std::function<void()> on_heartbeat)
    : hooks_(hooks), on_heartbeat_(std::move(on_heartbeat)), lease_keeper_(std::move(node), hooks, *this) {}

void PostgresBus::attach(Listener& listener) {
  listener_ = &listener;
  if (epoch_ != no_epoch) listener_->joined();
}

void PostgresBus::send(Epoch to, std::string_view bytes) {
  if (epoch_ == no_epoch) return;
  if (outgoing_.empty()) hooks_.post([this] { flush(); });
  outgoing_[to] += bytes;
}

// After a stall, what this server has to say of its matches may be out of date, and so nobody is told.
void PostgresBus::flush() {
  if (!holds_lease()) end_epoch();
  auto outgoing = std::exchange(outgoing_, {});
  const auto to_itself = outgoing.extract(epoch_);
  std::vector<Envelope> envelopes;
  for (auto& [to, bytes] : outgoing) {
    if (to == no_epoch ? servers_.size() > 1 : servers_.contains(to))
      envelopes.push_back({to, std::move(bytes)});
  }
  if (!envelopes.empty()) lease_keeper_.send(epoch_, std::move(envelopes));
  if (to_itself && listener_ != nullptr) listener_->received(epoch_, to_itself.mapped());
}

void PostgresBus::end_epoch() {
  lease_keeper_.end_epoch(epoch_);
  ended(epoch_);
}

void PostgresBus::retire() {
  flush();
  lease_keeper_.retire();
}

void PostgresBus::began(Epoch epoch, std::set<Epoch> servers) {
  epoch_ = epoch;
  servers_ = std::move(servers);
  ending_ = {};
  if (hooks_.log_info) {
    hooks_.log_info("this server holds lease " + std::to_string(epoch) +
                    "; servers on the database: " + std::to_string(servers_.size()));
  }
  if (listener_ != nullptr) listener_->joined();
}

void PostgresBus::received(Epoch epoch, const std::vector<BusEvent>& events) {
  if (epoch != epoch_) return;
  for (const auto& [kind, server, bytes] : events) {
    if (kind == BusEvent::Kind::arrived) {
      if (servers_.insert(server).second && listener_ != nullptr) listener_->arrived(server);
    } else if (kind == BusEvent::Kind::departed) {
      if (servers_.erase(server) == 1 && listener_ != nullptr) listener_->departed(server);
    } else if (servers_.contains(server) && listener_ != nullptr) {
      listener_->received(server, bytes);
    }
  }
}

void PostgresBus::ended(Epoch epoch) {
  if (epoch != epoch_ || epoch == no_epoch) return;
  epoch_ = no_epoch;
  servers_.clear();
  outgoing_.clear();
  ending_.request_stop();
  if (listener_ != nullptr) listener_->cut_off();
}

}  // namespace daeguk::cluster
