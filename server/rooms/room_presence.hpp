// Who is at one match: which players are connected and how many watch, told to its audience and to the lobby.
#pragma once

#include <cstddef>
#include <optional>

#include "server/hub/hall.hpp"
#include "server/rooms/subscribers.hpp"

namespace daeguk::hub {

class RoomPresence {
 public:
  RoomPresence(Room& room, const std::string& id, Hall& hall, const Subscribers& subscribers)
      : room_(room), id_(id), hall_(hall), subscribers_(subscribers) {}
  RoomPresence(const RoomPresence&) = delete;
  RoomPresence& operator=(const RoomPresence&) = delete;
  ~RoomPresence();

  // Notes who sits in the match. That is kept while the match itself is out of memory.
  void learn(const match::Match& match);
  // Something may have changed: a player came or went, a watcher did, or the match moved on to another phase.
  void mark_dirty();

  const BySide<std::optional<Tick>>& gone_since() const { return gone_since_; }
  std::optional<Side> side_of(match::PlayerId player) const;
  // Whether it is an open challenge.
  bool challenges(const match::Match& match) const;
  // Writes the members of `presence`.
  void write(JsonWriter& out) const;
  Frame notice() const;

  std::optional<Tick> due() const { return due_; }
  // Tells what has changed, if it is time to. `view` is null while the match is out of memory.
  void report(const protocol::View* view, Tick now);
  void unlist();

 private:
  struct Count {
    BySide<bool> gone;
    std::size_t watchers = 0;
    bool operator==(const Count&) const = default;
  };

  Count count() const;

  Room& room_;
  const std::string& id_;
  Hall& hall_;
  const Subscribers& subscribers_;
  const rules::GameType* game_ = nullptr;
  BySide<std::optional<match::PlayerId>> players_;  // The people among them.
  BySide<std::optional<Tick>> gone_since_;
  Count reported_;
  Tick reported_at_;
  std::optional<Tick> due_;
  Tick quiet_until_;
};

}  // namespace daeguk::hub
