// Where each player is: their connections, and the rooms in memory where they have a seat.
#pragma once

#include <unordered_map>
#include <vector>

#include "server/session/client.hpp"

namespace daeguk::hub {

// Lists by player. They are handed out as copies, since acting on an item often changes the list.
template <class T>
class ByPlayer {
 public:
  void add(match::PlayerId player, T& item) { lists_[player].push_back(&item); }

  void remove(match::PlayerId player, T& item) {
    const auto list = lists_.find(player);
    if (list == lists_.end()) return;
    std::erase(list->second, &item);
    if (list->second.empty()) lists_.erase(list);
  }

  bool any(match::PlayerId player) const { return lists_.contains(player); }
  std::vector<T*> of(match::PlayerId player) const {
    return any(player) ? lists_.at(player) : std::vector<T*>{};
  }
  void for_each_player(std::invocable<match::PlayerId> auto act) const {
    for (const auto& [player, list] : lists_) act(player);
  }

 private:
  std::unordered_map<match::PlayerId, std::vector<T*>> lists_;
};

struct Presence {
  ByPlayer<Client> connections;
  ByPlayer<Room> seats;
  // The other servers that they have connections to.
  std::unordered_map<match::PlayerId, std::vector<store::Epoch>> elsewhere;
  // Those who have not been back since their server went, and until when that excuses them.
  std::unordered_map<match::PlayerId, Tick> displaced;
  bool stopping = false;  // This server is sending its players away.

  bool connected(match::PlayerId player) const {
    return connections.any(player) || elsewhere.contains(player);
  }
  bool excused(match::PlayerId player, Tick now) const {
    const auto found = displaced.find(player);
    return found != displaced.end() && now < found->second;
  }
  // Only their connections to this server.
  void tell(match::PlayerId player, const Frame& notice) const {
    for (const Client* client : connections.of(player)) client->send(notice);
  }
};

}  // namespace daeguk::hub
