// The rooms in memory: finding one, opening one, and keeping their appointments.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/rooms/room.hpp"

namespace daeguk::hub {

class RoomRegistry {
 public:
  explicit RoomRegistry(Hall& hall) : hall_(hall) {}

  // A room for a new match, under a new id.
  Expected<Room*> open(match::Match match);
  void pair(Pairing pairing);
  // The room of a match that may exist. The room finds out whether it does.
  Expected<Room*> reach(const std::string& id);
  // The same for the server's own needs, which no limit stops.
  Room& reach_anyway(const std::string& id);
  Room* in_memory(const std::string& id) const;

  // Runs the rooms that are due, and now and then wakes the stored matches that are. Returns when it will
  // next do that.
  Tick on_time();
  // Brings the next of those sweeps forward.
  void sweep_by(Tick when);

  std::size_t matches_in_memory() const;

 private:
  std::optional<Refusal> refuse_if_full() const;
  Room& add(const std::string& id, std::unique_ptr<match::Match> match);
  void sweep(Utc now);

  Hall& hall_;
  std::unordered_map<std::string, std::unique_ptr<Room>> rooms_;
  Tick next_sweep_;
};

}  // namespace daeguk::hub
