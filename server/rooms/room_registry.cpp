#include "server/rooms/room_registry.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::hub {
namespace {

// The first sweep is what resumes the live matches after a restart. Later ones find those that have been
// abandoned.
constexpr Millis sweep_every = std::chrono::minutes(1);

}  // namespace

Expected<Room*> RoomRegistry::open(match::Match match) {
  if (auto refusal = refuse_if_full()) return *refusal;
  std::string id = identity::new_match_id(hall_.ports.random);
  while (rooms_.contains(id)) id = identity::new_match_id(hall_.ports.random);
  return &add(id, std::make_unique<match::Match>(std::move(match)));
}

void RoomRegistry::pair(Pairing pairing) {
  const auto& [first, second] = pairing.sides.values;
  Task task{.responder = std::move(pairing.responder),
            .received = hall_.now(),
            .work = match::Pair{{{first.seat, second.seat}}},
            .paired = {{first.client, second.client}},
            .then = std::move(pairing.then)};
  pairing.terms.created_at = task.received.utc;
  auto match = match::Match::open(std::move(pairing.terms), hall_.ports.limits);
  const auto room = match ? open(std::move(*match)) : match.error();
  room ? (*room)->post(std::move(task)) : task.refuse(room.error());
}

Room& RoomRegistry::reach_anyway(const std::string& id) {
  Room* room = in_memory(id);
  return room != nullptr ? *room : add(id, nullptr);
}

Expected<Room*> RoomRegistry::reach(const std::string& id) {
  if (Room* room = in_memory(id)) return room;
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  if (auto refusal = refuse_if_full()) return *refusal;
  return &add(id, nullptr);
}

Room* RoomRegistry::in_memory(const std::string& id) const {
  const auto found = rooms_.find(id);
  return found == rooms_.end() ? nullptr : found->second.get();
}

Tick RoomRegistry::on_time() {
  const Now now = hall_.ports.runtime.now();
  while (Room* room = hall_.agenda.first_due(now.tick)) {
    room->run();
    if (room->vacant()) rooms_.erase(rooms_.find(room->id()));
  }
  if (now.tick >= next_sweep_) {
    next_sweep_ = now.tick + sweep_every;
    sweep(now.utc);
  }
  return next_sweep_;
}

void RoomRegistry::sweep_by(Tick when) {
  next_sweep_ = std::min(next_sweep_, when);
  hall_.agenda.wake_by(when);
}

std::size_t RoomRegistry::matches_in_memory() const {
  return std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second->holds_match(); });
}

std::optional<Refusal> RoomRegistry::refuse_if_full() const {
  const std::size_t most = hall_.ports.limits.max_rooms;
  if (rooms_.size() < most) return std::nullopt;
  return Refusal{Code::busy, "the server is full with " + std::to_string(most) + " matches", "max-rooms"};
}

Room& RoomRegistry::add(const std::string& id, std::unique_ptr<match::Match> match) {
  return *rooms_.emplace(id, std::make_unique<Room>(id, hall_, std::move(match))).first->second;
}

void RoomRegistry::sweep(Utc now) {
  hall_.ports.store.purge_expired(now);
  const auto wake_all = [this](const Expected<std::vector<std::string>>& ids) {
    if (!ids) {
      // The store has reported it. In a cluster, a dead server's clocks may be waiting on the next sweep.
      if (hall_.ports.cluster != nullptr) sweep_by(hall_.now().tick + std::chrono::seconds(1));
      return;
    }
    for (const std::string& id : *ids) {
      if (Room& room = reach_anyway(id); !room.holds_match()) room.wake();
    }
  };
  hall_.ports.store.due(now, hall_.in_this_era(wake_all));
}

}  // namespace daeguk::hub
