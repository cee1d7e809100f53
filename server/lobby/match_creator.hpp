// Two people who are to be seated in a new match, from matchmaking or a rematch.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/errors.hpp"
#include "server/match/command.hpp"
#include "server/session/responder.hpp"
#include "server/store/starts.hpp"

namespace daeguk::lobby {

struct Candidate {
  std::shared_ptr<session::Client> client;
  match::Join seat;
  std::optional<store::StartCount> starts;  // As of their seek or offer. None if that is not known.
  std::shared_ptr<const void>
      on_release;  // If set, its deleter runs when the last copy of this candidate goes.
};

struct Pairing {
  match::Terms terms;
  BySide<Candidate> sides;
  session::Responder
      responder;  // One of the two, if the match answers a request of theirs. Others get a notice.
  Done<Nothing> then;
  std::function<bool()> still_wanted;  // For seeks, which may be cancelled before their match is stored.
};

// Makes and stores the match of a pairing.
class MatchCreator {
 public:
  virtual ~MatchCreator() = default;
  virtual void create_match(Pairing pairing) = 0;
};

// Hears of each start once it is stored, and its players' own connections have been answered.
class StartListener {
 public:
  virtual ~StartListener() = default;
  virtual void started(const store::Start& start) = 0;
};

// The members that tell a player their seat, in a reply or in the notice `paired`.
inline void write_seat(JsonWriter& out, std::string_view match, const rules::GameType& game, Side side) {
  out.field("match", match).field("side", game.sides[side]);
}

inline std::string paired_notice(std::string_view match, const rules::GameType& game, Side side) {
  return protocol::notice("paired", [&](JsonWriter& out) { write_seat(out, match, game, side); });
}

inline std::string started_notice(const store::Start& start) {
  return protocol::notice("match-started", [&](JsonWriter& out) {
    write_seat(out.field("game", start.game->name), start.match, *start.game, start.side);
    if (start.hosted) out.field("hosted", true);
    if (start.tournament) out.field("tournament", *start.tournament);
  });
}

inline Refusal too_late_to_unseek() { return {Code::not_allowed, "the seek had already been paired"}; }

inline void notify_unpaired(const session::Client& client, const Refusal& why) {
  client.send(session::frame_of(protocol::refusal_notice("unpaired", why)));
}

}  // namespace daeguk::lobby
