// The message bus over PostgreSQL, on the I/O thread: the epoch and the servers as its listener has been told
// of them, and the messages of the turn under way.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <stop_token>
#include <string>

#include "server/cluster/postgres/lease_keeper.hpp"

namespace daeguk::cluster {

class PostgresBus final : public MessageBus, private LeaseKeeper::Events {
 public:
  PostgresBus(Node node, const store::Hooks& hooks, std::function<void()> on_heartbeat);

  void attach(Listener& listener) override;
  Epoch epoch() const override { return epoch_; }
  const std::set<Epoch>& servers() const override { return servers_; }
  void send(Epoch to, std::string_view bytes) override;
  void broadcast(std::string_view bytes) override { send(no_epoch, bytes); }

  // False from the moment that the lease may have lapsed, which is before the listener hears of it.
  bool holds_lease() const { return epoch_ != no_epoch && lease_keeper_.holds(epoch_); }
  // Tells another thread when this epoch has ended.
  std::stop_token ending() const { return ending_.get_token(); }
  // Ends the epoch, to begin another.
  void end_epoch();

  // The listener hears nothing more, though what it sends still goes.
  void detach() { listener_ = nullptr; }
  // Gives up the lease for good.
  void retire();

 private:
  void began(Epoch epoch, std::set<Epoch> servers) override;
  void received(Epoch epoch, const std::vector<BusEvent>& events) override;
  void ended(Epoch epoch) override;
  void on_heartbeat() override { on_heartbeat_(); }
  void flush();

  store::Hooks hooks_;
  std::function<void()> on_heartbeat_;
  Listener* listener_ = nullptr;
  Epoch epoch_ = no_epoch;
  std::set<Epoch> servers_;
  std::stop_source ending_;
  std::map<Epoch, std::string> outgoing_;  // In the order of its keys, so what is for everyone goes first.
  LeaseKeeper lease_keeper_;               // Last, since it calls `began` at once.
};

}  // namespace daeguk::cluster
