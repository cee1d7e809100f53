// An index from each player to their connections, or their rooms.
#pragma once

#include <concepts>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/match/journal.hpp"

namespace daeguk::session {

template <class T>
class ByPlayer {
 public:
  void add(match::PlayerId player, T& item) { items_.emplace(player, &item); }

  void remove(match::PlayerId player, T& item) {
    for (auto [each, end] = items_.equal_range(player); each != end;)
      each = each->second == &item ? items_.erase(each) : std::next(each);
  }

  bool any(match::PlayerId player) const { return items_.contains(player); }
  // For a visitor that changes nothing.
  void for_each_of(match::PlayerId player, std::invocable<T&> auto visit) const {
    for (auto [each, end] = items_.equal_range(player); each != end; ++each) visit(*each->second);
  }
  // A copy, since acting on an item often changes the list.
  std::vector<T*> of(match::PlayerId player) const {
    std::vector<T*> list;
    for_each_of(player, [&](T& item) { list.push_back(&item); });
    return list;
  }
  void for_each_player(std::invocable<match::PlayerId> auto act) const {
    for (auto each = items_.begin(); each != items_.end(); each = items_.equal_range(each->first).second)
      act(each->first);
  }

 private:
  std::unordered_multimap<match::PlayerId, T*> items_;
};

}  // namespace daeguk::session
