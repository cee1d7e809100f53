// Failover: what this server does when another comes or goes, and when it loses or regains its own lease.
// `RelaySession::fail_over` then takes each client's requests and subscriptions to their new owners.
#include "server/cluster/cluster_router.hpp"

namespace daeguk::cluster {
namespace {

// A lease's term, and the heartbeat that finds it over.
constexpr Millis longest_unnoticed_loss = lease_term + std::chrono::seconds(1);

}  // namespace

void ClusterRouter::joined() {
  isolation_timer_.cancel();
  isolated_ = false;
  host_.emplace(wiring_, bus_, directory_, presence_, clocks_, static_cast<StartListener&>(*this));
  publish_all();
  membership_changed();
}

void ClusterRouter::cut_off() {
  host_.reset();
  clocks_.cut_off();
  presence_.cut_off();
  lobby_.drop_listings_of(std::nullopt);
  relay_.fail_over();
  isolation_timer_.set(wiring_.timers.now().tick + wiring_.dependencies.limits.isolation_timeout);
}

void ClusterRouter::arrived(Epoch /*server*/) {
  publish_all();
  membership_changed();
}

void ClusterRouter::departed(Epoch server) {
  host_->departed(server);
  clocks_.departed(server);
  lobby_.drop_listings_of(server);
  presence_.departed(server, [this](match::PlayerId player) {
    for (rooms::Room* room : host_->router().rooms().rooms_of(player))
      room->compensate_clock(player, longest_unnoticed_loss);
  });
  membership_changed();
}

void ClusterRouter::publish_all() {
  clocks_.publish();
  presence_.publish_all();
  presence_.publish_stalls();
  lobby_.publish_all();
}

// The servers have changed, and with them each one's share of the matches that nobody owns.
void ClusterRouter::membership_changed() {
  host_->router().rooms().sweep_by(wiring_.timers.now().tick);
  relay_.fail_over();
  for (const std::string& id : lobby_.take_dropped_challenges()) wake(id);
}

}  // namespace daeguk::cluster
