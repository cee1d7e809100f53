// Two people who are to be seated in a new match, from matchmaking or a rematch.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "protocol/errors.hpp"
#include "server/match/command.hpp"
#include "server/session/responder.hpp"

namespace daeguk::lobby {

struct Candidate {
  std::shared_ptr<session::Client> client;
  match::Join seat;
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

// The members that tell a player their seat, in a reply or in the notice `paired`.
inline void write_seat(JsonWriter& out, std::string_view match, const rules::GameType& game, Side side) {
  out.field("match", match).field("side", game.sides[side]);
}

inline std::string paired_notice(std::string_view match, const rules::GameType& game, Side side) {
  return protocol::notice("paired", [&](JsonWriter& out) { write_seat(out, match, game, side); });
}

inline void notify_unpaired(const session::Client& client, const Refusal& why) {
  client.send(session::frame_of(protocol::refusal_notice("unpaired", why)));
}

}  // namespace daeguk::lobby
