// When each room next has something to do, behind one timer.
#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "server/gateway/ports.hpp"

namespace daeguk::hub {

class Room;

inline std::optional<Tick> earlier(std::optional<Tick> a, std::optional<Tick> b) {
  if (a && b) return std::min(*a, *b);
  return a ? a : b;
}

class TimerQueue {
  using Entries = std::multimap<Tick, Room*>;

 public:
  // A room's place on the agenda, if it has one.
  using Slot = std::optional<Entries::iterator>;

  explicit TimerQueue(Runtime& runtime) : runtime_(runtime) {}

  void set(Slot& slot, Room& room, std::optional<Tick> when) {
    if (slot) entries_.erase(*slot);
    slot = when ? Slot(entries_.emplace(*when, &room)) : std::nullopt;
    if (when) wake_by(*when);
  }

  // It stays on the agenda until it sets its slot again.
  Room* first_due(Tick now) const {
    return !entries_.empty() && entries_.begin()->first <= now ? entries_.begin()->second : nullptr;
  }

  // The timer has fired and what was due is done: set it again, for `latest` at the latest.
  void rewind(Tick latest) {
    armed_for_.reset();
    wake_by(entries_.empty() ? latest : std::min(latest, entries_.begin()->first));
  }

  // Most moves push a deadline later, and then the timer is left to fire early and find nothing.
  void wake_by(Tick when) {
    if (armed_for_ && *armed_for_ <= when) return;
    armed_for_ = when;
    runtime_.wake_at(when);
  }

 private:
  Runtime& runtime_;
  Entries entries_;
  std::optional<Tick> armed_for_;
};

}  // namespace daeguk::hub
