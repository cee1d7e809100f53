#include "server/rooms/room_registry.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::rooms {

RoomRegistry::RoomRegistry(const Room::Environment& environment, std::function<Room::Parts()> make_parts,
                           const identity::Random& random, Millis sweep_retry)
    : environment_(environment),
      make_parts_(std::move(make_parts)),
      random_(random),
      sweep_retry_(sweep_retry) {
  sweep_timer_.set(environment_.runtime.now().tick);
}

Expected<Room*> RoomRegistry::open(match::Match match) {
  if (auto refusal = refuse_if_full()) return *refusal;
  std::string id = identity::new_match_id(random_);
  while (rooms_.contains(id)) id = identity::new_match_id(random_);
  return &add(id, std::make_unique<match::Match>(std::move(match)));
}

void RoomRegistry::create_match(lobby::Pairing pairing) {
  const auto& [first, second] = pairing.sides.values;
  Task task{.responder = std::move(pairing.responder),
            .received = environment_.runtime.now(),
            .work = match::Pair{{{first.seat, second.seat}}},
            .paired = {{first.client, second.client}},
            .then = std::move(pairing.then),
            .expected_starts = {{first.starts, second.starts}}};
  pairing.terms.created_at = task.received.utc;
  auto match = match::Match::open(std::move(pairing.terms), environment_.limits);
  const auto room = match ? open(std::move(*match)) : match.error();
  room ? (*room)->post(std::move(task)) : task.refuse(room.error());
}

Expected<Room*> RoomRegistry::find_or_add(const std::string& id) {
  if (Room* room = find(id)) return room;
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  if (auto refusal = refuse_if_full()) return *refusal;
  return &add(id, nullptr);
}

Room& RoomRegistry::find_or_add_uncapped(const std::string& id) {
  Room* room = find(id);
  return room != nullptr ? *room : add(id, nullptr);
}

Room* RoomRegistry::find(const std::string& id) const {
  const auto found = rooms_.find(id);
  return found == rooms_.end() ? nullptr : found->second.get();
}

std::size_t RoomRegistry::matches_in_memory() const {
  return std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second->holds_match(); });
}

void RoomRegistry::remove(Room& room) {
  for (const auto& player : room.players().values) {
    if (player) seats_.remove(*player, room);
  }
  rooms_.erase(rooms_.find(room.id()));
}

std::optional<Refusal> RoomRegistry::refuse_if_full() const {
  const std::size_t most = environment_.limits.max_rooms;
  if (rooms_.size() < most) return std::nullopt;
  return Refusal{Code::busy, "the server is full with " + std::to_string(most) + " matches", "max-rooms"};
}

Room& RoomRegistry::add(const std::string& id, std::unique_ptr<match::Match> match) {
  Room::Registry& registry = *this;
  auto room = std::make_unique<Room>(id, std::move(match), environment_, make_parts_(), registry);
  return *rooms_.emplace(id, std::move(room)).first->second;
}

std::size_t RoomRegistry::matches_in_play(const rules::GameType& game) const {
  return std::ranges::count_if(rooms_,
                               [&](const auto& entry) { return entry.second->game_in_play() == &game; });
}

void RoomRegistry::renamed(match::PlayerId player, const std::string& nickname) {
  recent_renames_[player] = {nickname, environment_.runtime.now().tick};
  for (Room* room : rooms_of(player)) room->rename(player, nickname);
}

void RoomRegistry::deleted(match::PlayerId player) {
  recent_renames_.erase(player);
  for (Room* room : rooms_of(player)) room->invalidate();
}

const std::string* RoomRegistry::recent_nickname(match::PlayerId player) const {
  const auto found = recent_renames_.find(player);
  return found != recent_renames_.end() ? &found->second.nickname : nullptr;
}

void RoomRegistry::sweep() {
  const Now now = environment_.runtime.now();
  sweep_timer_.set(now.tick + sweep_interval);
  std::erase_if(recent_renames_,
                [&](const auto& entry) { return entry.second.at + sweep_interval < now.tick; });
  environment_.store.purge_expired(now.utc);
  environment_.store.due(now.utc, guard_.wrap([this](const Expected<std::vector<std::string>>& ids) {
    if (!ids) {
      sweep_by(environment_.runtime.now().tick + sweep_retry_);  // The store has reported it.
      return;
    }
    for (const std::string& id : *ids) {
      if (Room& room = find_or_add_uncapped(id); !room.holds_match()) room.wake();
    }
  }));
}

}  // namespace daeguk::rooms
