// Which players are online, and how to reach them.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "server/session/by_player.hpp"
#include "server/session/client.hpp"

namespace daeguk::session {

class Presence {
 public:
  virtual ~Presence() = default;

  virtual bool online(match::PlayerId player) const = 0;
  virtual std::vector<match::PlayerId> online_players() const = 0;
  // To all of a player's connections, after any reply that is on its way to them.
  virtual void notify(match::PlayerId player, const Frame& notice) const = 0;
  // The longest of their connections'. It is up to date once `sync_with_server_of` has called back.
  virtual Millis lag_of(match::PlayerId player) const = 0;

  // Whether this server is stopping, and so reads no more moves.
  virtual bool stopping() const = 0;
  // Whether they lately lost their connection by the service's fault, and have not been back.
  virtual bool in_grace_period(match::PlayerId player, Tick now) const = 0;
  // Calls back, perhaps at once, when no fault of their connection's server can still be unnoticed, and no
  // request that has reached it can still be on its way. It never does if the rooms are dropped first.
  virtual void sync_with_server_of(match::PlayerId player, std::function<void()> then) = 0;
};

// The connections to this server.
class LocalPresence final : public Presence {
 public:
  bool online(match::PlayerId player) const override { return connections.any(player); }
  std::vector<match::PlayerId> online_players() const override {
    std::vector<match::PlayerId> players;
    connections.for_each_player([&](match::PlayerId player) { players.push_back(player); });
    return players;
  }
  void notify(match::PlayerId player, const Frame& notice) const override {
    for (const Client* client : connections.of(player)) client->send(notice);
  }
  Millis lag_of(match::PlayerId player) const override {
    Millis longest{};
    connections.for_each_of(player,
                            [&](const Client& each) { longest = std::max(longest, each.round_trip.lag()); });
    return longest;
  }
  bool stopping() const override { return stopping_; }
  bool in_grace_period(match::PlayerId /*player*/, Tick /*now*/) const override { return false; }
  void sync_with_server_of(match::PlayerId /*player*/, std::function<void()> then) override { then(); }

  void prepare_to_stop() { stopping_ = true; }

  ByPlayer<Client> connections;

 private:
  bool stopping_ = false;
};

}  // namespace daeguk::session
