// Presence across the cluster: every server knows which players each of the others has connected.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/cluster/ack_barrier.hpp"
#include "server/core/runtime.hpp"
#include "server/session/presence.hpp"

namespace daeguk::cluster {

class PresenceSync final : public session::Presence {
 public:
  PresenceSync(const session::LocalPresence& local, MessageBus& bus, const Runtime& runtime,
               Millis grace_period)
      : local_(local), bus_(bus), runtime_(runtime), grace_period_(grace_period) {}

  bool online(match::PlayerId player) const override {
    return online_here(player) || elsewhere_.contains(player);
  }
  std::vector<match::PlayerId> online_players() const override;
  void notify(match::PlayerId player, const session::Frame& notice) const override;
  Millis lag_of(match::PlayerId player) const override;
  bool stopping() const override { return local_.stopping(); }
  bool in_grace_period(match::PlayerId player, Tick now) const override;
  void sync_with_server_of(match::PlayerId player, std::function<void()> then) override;

  bool online_here(match::PlayerId player) const { return local_.online(player); }
  // See `AckBarrier`. It never calls back if this server is cut off first.
  void wait_for_servers_of(std::initializer_list<match::PlayerId> players, std::function<void()> then);

  // The player has connected to this server, or may have left it.
  void publish(match::PlayerId player);
  // For a server that has just come.
  void publish_all();
  // To be called before a request or an Ack can leave, so that the refund comes first.
  void publish_stalls();
  std::vector<match::PlayerId> players_on(Epoch server) const;

  void handle(Epoch from, const wire::PresenceUpdate& message);
  void handle(Epoch from, const wire::Notify& message) const;
  void handle(Epoch from, const wire::LagQuery& message) const;
  void handle(Epoch from, const wire::LagReport& message);
  void handle(Epoch from, const wire::AckRequest& message) const;
  void handle(Epoch from, const wire::Ack& message) { barrier_.acknowledged(from, message.id); }
  // `displaced` hears of each player whom the server had, before any flag that waited for it can fall.
  void departed(Epoch server, const std::function<void(match::PlayerId)>& displaced);
  void cut_off();

 private:
  void set_presence(match::PlayerId player, Epoch server, bool present);

  const session::LocalPresence& local_;
  MessageBus& bus_;
  const Runtime& runtime_;
  Millis grace_period_;
  Millis stalls_published_{};
  AckBarrier barrier_{bus_};
  // The other servers that each player has connections to.
  std::unordered_map<match::PlayerId, std::vector<Epoch>> elsewhere_;
  // Their lag there, as last heard. It changes too often to be broadcast.
  std::map<std::pair<match::PlayerId, Epoch>, Millis> lag_elsewhere_;
  // For those who have not been back since their server went.
  std::unordered_map<match::PlayerId, Tick> grace_until_;
};

}  // namespace daeguk::cluster
