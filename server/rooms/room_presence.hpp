// Who is at one match: which players are online and how many spectators it has, as its subscribers and the
// lobby are told.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "server/lobby/lobby.hpp"
#include "server/rooms/subscribers.hpp"
#include "server/session/presence.hpp"

namespace daeguk::rooms {

class RoomPresence {
 public:
  RoomPresence(const session::Presence& presence, lobby::Lobby& lobby) : presence_(presence), lobby_(lobby) {}

  // Notes who sits in the match, which is kept while the match itself is out of memory. Returns the people
  // who are new.
  std::vector<match::PlayerId> add_players(const match::Match& match, Tick now);
  // Something may have changed: a player came or went, a spectator did, or the match entered another phase.
  void mark_dirty(Tick now);
  // The turn may have passed, and with it whose absence can be claimed.
  void follow_turn(const match::Match& match, Tick now);
  // Tells a player who has just been challenged by name, or no longer is. `before` is who was, or 0.
  void follow_invitation(const protocol::View& view, match::PlayerId before) const;

  const BySide<std::optional<match::PlayerId>>& players() const { return players_; }
  const BySide<std::optional<Tick>>& gone_since() const { return gone_since_; }
  // Who has been online at any time since the room was made.
  BySide<bool> seen() const { return seen_; }
  bool is_open_challenge(const match::Match& match) const;
  // Writes the members of `presence`.
  void write(JsonWriter& out, const Subscribers& subscribers, Tick now) const;
  session::Frame notice(const Subscribers& subscribers, Tick now) const;

  std::optional<Tick> publish_due() const { return due_; }
  // Tells what has changed, if it is time to. `view` is null while the match is out of memory.
  void publish(const Subscribers& subscribers, const protocol::View* view, Tick now);
  void unlist(const std::string& id);

 private:
  struct Snapshot {
    BySide<bool> gone;
    std::size_t spectators = 0;
    std::optional<Side> claimable;  // Only if that side is gone.
    bool operator==(const Snapshot&) const = default;
  };

  bool is_seated(match::PlayerId player) const;
  Snapshot snapshot(const Subscribers& subscribers) const;
  void list(const protocol::View& view, std::size_t spectators);

  const session::Presence& presence_;
  lobby::Lobby& lobby_;
  const rules::GameType* game_ = nullptr;
  Millis claim_after_{};
  BySide<std::optional<match::PlayerId>> players_;  // The people among them.
  BySide<std::optional<Tick>> gone_since_;
  std::optional<Side> claimable_;
  BySide<bool> seen_;
  Snapshot published_;
  Tick published_at_;
  std::optional<Tick> due_;
  Tick throttled_until_;
};

}  // namespace daeguk::rooms
