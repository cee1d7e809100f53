// The rooms in memory, by match and by player, and the sweep that wakes the stored matches that are due.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/rooms/room.hpp"

namespace daeguk::rooms {

class RoomRegistry final : public lobby::MatchCreator, private Room::Registry {
 public:
  // The first sweep is what resumes the live matches after a restart. Later ones find those that have been
  // abandoned.
  static constexpr Millis sweep_interval = std::chrono::minutes(1);

  // A sweep that fails is tried again after `sweep_retry`.
  RoomRegistry(const Room::Environment& environment, std::function<Room::Parts()> make_parts,
               const identity::Random& random, Millis sweep_retry);

  // A room for a new match, under a new id.
  Expected<Room*> open(match::Match match);
  void create_match(lobby::Pairing pairing) override;
  // The room of a match that may exist. The room finds out whether it does.
  Expected<Room*> find_or_add(const std::string& id);
  // The same for the server's own needs, which no limit stops.
  Room& find_or_add_uncapped(const std::string& id);
  // Null unless it is in memory.
  Room* find(const std::string& id) const;
  // Those in memory where the player has a seat.
  std::vector<Room*> rooms_of(match::PlayerId player) const { return seats_.of(player); }

  void renamed(match::PlayerId player, const std::string& nickname);
  void deleted(match::PlayerId player);

  // Brings the next sweep forward.
  void sweep_by(Tick when) { sweep_timer_.set_by(when); }
  std::size_t matches_in_memory() const;
  std::size_t matches_in_play(const rules::GameType& game) const;

 private:
  struct Rename {
    std::string nickname;
    Tick at;
  };

  void seated(match::PlayerId player, Room& room) override { seats_.add(player, room); }
  void remove(Room& room) override;
  const std::string* recent_nickname(match::PlayerId player) const override;
  std::optional<Refusal> refuse_if_full() const;
  Room& add(const std::string& id, std::unique_ptr<match::Match> match);
  void sweep();

  Room::Environment environment_;
  std::function<Room::Parts()> make_parts_;
  const identity::Random& random_;
  Millis sweep_retry_;
  session::ByPlayer<Room> seats_;
  std::unordered_map<std::string, std::unique_ptr<Room>> rooms_;
  std::unordered_map<match::PlayerId, Rename> recent_renames_;  // Kept longer than any commit takes.
  Timer sweep_timer_{environment_.timers, [this] { sweep(); }};
  CallbackGuard guard_;
};

}  // namespace daeguk::rooms
