#include "server/cluster/presence_sync.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::cluster {

std::vector<match::PlayerId> PresenceSync::online_players() const {
  std::vector<match::PlayerId> players = local_.online_players();
  for (const auto& [player, servers] : elsewhere_) {
    if (!online_here(player)) players.push_back(player);
  }
  return players;
}

// Even to this server's own connections it goes by the bus, as their replies do.
void PresenceSync::notify(match::PlayerId player, const session::Frame& notice) const {
  const std::string bytes = wire::encode(wire::Notify{player, *notice});
  if (online_here(player)) bus_.send(bus_.epoch(), bytes);
  if (const auto found = elsewhere_.find(player); found != elsewhere_.end()) {
    for (const Epoch server : found->second) bus_.send(server, bytes);
  }
}

Millis PresenceSync::lag_of(match::PlayerId player) const {
  Millis longest = local_.lag_of(player);
  for (auto each = lag_elsewhere_.lower_bound({player, no_epoch});
       each != lag_elsewhere_.end() && each->first.first == player; ++each)
    longest = std::max(longest, each->second);
  return longest;
}

bool PresenceSync::in_grace_period(match::PlayerId player, Tick now) const {
  const auto found = grace_until_.find(player);
  return found != grace_until_.end() && now < found->second;
}

void PresenceSync::sync_with_server_of(match::PlayerId player, std::function<void()> then) {
  if (const auto found = elsewhere_.find(player); found != elsewhere_.end()) {
    for (const Epoch server : found->second) bus_.send(server, wire::encode(wire::LagQuery{player}));
  }
  // Any of them may have the player's move, since the news of a new connection can be on its way with it.
  barrier_.wait_for(bus_.servers(), std::move(then));
}

void PresenceSync::wait_for_servers_of(std::initializer_list<match::PlayerId> players,
                                       std::function<void()> then) {
  std::set<Epoch> servers;
  for (const match::PlayerId player : players) {
    if (const auto found = elsewhere_.find(player); found != elsewhere_.end())
      servers.insert(found->second.begin(), found->second.end());
  }
  barrier_.wait_for(std::move(servers), std::move(then));
}

// Players whom a stopping server sends away stay present until it departs, so that their clocks are then
// held.
void PresenceSync::publish(match::PlayerId player) {
  const bool present = online_here(player);
  if (present) grace_until_.erase(player);
  if (present || !stopping()) bus_.broadcast(wire::encode(wire::PresenceUpdate{player, present ? 1 : 0}));
}

// To everyone, since a message to one server could be overtaken by the changes that follow it.
void PresenceSync::publish_all() {
  local_.connections.for_each_player([this](match::PlayerId player) { publish(player); });
}

void PresenceSync::publish_stalls() {
  if (bus_.epoch() == no_epoch) return;  // They are told with the next lease.
  const Millis total = runtime_.stalled_for();
  if (const Millis stall = total - std::exchange(stalls_published_, total); stall > Millis{})
    bus_.broadcast(wire::encode(wire::Stalled{stall.count()}));
}

std::vector<match::PlayerId> PresenceSync::players_on(Epoch server) const {
  std::vector<match::PlayerId> players;
  for (const auto& [player, servers] : elsewhere_) {
    if (std::ranges::find(servers, server) != servers.end()) players.push_back(player);
  }
  return players;
}

void PresenceSync::handle(Epoch from, const wire::PresenceUpdate& message) {
  set_presence(message.player, from, message.present != 0);
}

void PresenceSync::handle(Epoch /*from*/, const wire::Notify& message) const {
  local_.notify(message.player, session::frame_of(std::string(message.frame)));
}

void PresenceSync::handle(Epoch from, const wire::LagQuery& message) const {
  bus_.send(from, wire::encode(wire::LagReport{message.player, local_.lag_of(message.player).count()}));
}

void PresenceSync::handle(Epoch from, const wire::LagReport& message) {
  const auto found = elsewhere_.find(message.player);
  if (found != elsewhere_.end() && std::ranges::find(found->second, from) != found->second.end())
    lag_elsewhere_[{message.player, from}] = Millis(message.lag_ms);
}

// A stopping server reads no more of its players' moves, so its departure is its answer.
void PresenceSync::handle(Epoch from, const wire::AckRequest& message) const {
  if (!stopping()) bus_.send(from, wire::encode(wire::Ack{message.id}));
}

void PresenceSync::departed(Epoch server, const std::function<void(match::PlayerId)>& displaced) {
  const Tick now = runtime_.now().tick;
  std::erase_if(grace_until_, [now](const auto& entry) { return entry.second <= now; });
  for (const match::PlayerId player : players_on(server)) {
    set_presence(player, server, false);
    if (!online(player)) grace_until_[player] = now + grace_period_;
    displaced(player);
  }
  barrier_.departed(server);
}

void PresenceSync::cut_off() {
  elsewhere_.clear();
  lag_elsewhere_.clear();
  barrier_.drop_all();
}

void PresenceSync::set_presence(match::PlayerId player, Epoch server, bool present) {
  std::vector<Epoch>& servers = elsewhere_[player];
  std::erase(servers, server);
  if (present) {
    servers.push_back(server);
    grace_until_.erase(player);
  } else {
    lag_elsewhere_.erase({player, server});
  }
  if (servers.empty()) elsewhere_.erase(player);
}

}  // namespace daeguk::cluster
