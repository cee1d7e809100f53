// An index from each player to their connections, or their rooms.
#pragma once

#include <concepts>
#include <unordered_map>
#include <vector>

#include "server/match/journal.hpp"

namespace daeguk::session {

// The lists are handed out as copies, since acting on an item often changes the list.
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

}  // namespace daeguk::session
