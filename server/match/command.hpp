// What can be asked of a match.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "server/match/journal.hpp"

namespace daeguk::match {

using Turn = std::int64_t;

// A set-up's code, "choose" to pick it later, or none for the default.
using SetupChoice = std::optional<std::string>;

// The creator sits down, and with them the AI or their own other hand.
struct Create {
  PlayerId player;
  Side side;
  SetupChoice setup;
  std::uint64_t ai_setup = 0;  // Which of the game's set-ups, counting round and round.
};

struct Join {
  PlayerId player;
  SetupChoice setup;
};

// Two people sit down together, from a seek or a rematch.
struct Pair {
  BySide<Join> seats;
};

struct Choose {
  PlayerId player;
  std::string setup;
};

struct Play {
  PlayerId player;
  Turn turn;
  std::string move;
  Millis thought{};  // What the AI is charged. A person is charged by the server's clock.
  Millis lag{};      // Of the connection that it came by.
};

struct TakeBack {
  PlayerId player;
  Turn turn;
};

struct OfferDraw {
  PlayerId player;
  Turn turn;
};

struct Accept {
  PlayerId player;
  Turn turn;
  Offer offer;
};

struct Decline {
  PlayerId player;
  Offer offer;
};

struct ClaimWin {
  PlayerId player;
  BySide<std::optional<Tick>> gone_since;
};

struct Resign {
  PlayerId player;
};

// Cancels a match in which both sides have not yet moved. Unlike `Resign`, it can never lose one.
struct Abort {
  PlayerId player;
};

// Turns down a challenge by name.
struct DeclineChallenge {
  PlayerId player;
  PlayerId invited = 0;
};

// A hint for this turn is about to be handed over.
struct TakeHint {
  PlayerId player;
  Turn turn;
};

// The deadline has come.
struct Expire {
  BySide<bool> seen;  // Who has been online since the match came into memory.
};

// The operator voids a match that is still in play.
struct VoidMatch {};

using Command = std::variant<Create, Pair, Join, Choose, Play, TakeBack, OfferDraw, Accept, Decline, ClaimWin,
                             Resign, Abort, TakeHint, Expire, VoidMatch, DeclineChallenge>;

}  // namespace daeguk::match
