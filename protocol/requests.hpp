// What a client can ask, as types. A request here has the right shape; its names and moves are yet to be
// judged.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/match/command.hpp"

namespace daeguk::protocol {

inline constexpr std::int64_t version = 1;

struct Hello {
  std::optional<std::string> nickname;
  std::optional<std::string> token;
  bool thin = false;
};

struct Ping {};

// Which game, by which rules, from where.
struct Board {
  std::string game;
  std::optional<std::string> rules;
  std::optional<std::string> position;
};

struct Create {
  Board board;
  match::Opponent opponent = match::Opponent::person;
  std::optional<std::string> level;
  std::optional<std::string> side;
  match::SetupWish setup;
  bool clock_given = false;  // `"clock":null` asks for none, where leaving it out asks for the default.
  std::optional<match::TimeControl> clock;
};

struct Join {
  match::SetupWish setup;
};

struct Setup {
  std::string setup;
};

struct Move {
  match::Turn turn = 0;
  std::string move;
};

struct Takeback {
  match::Turn turn = 0;
};

struct Resign {};
struct Hint {};

struct Watch {
  std::optional<std::int64_t> since;
};

struct Unwatch {};

using Action = std::variant<Join, Setup, Move, Takeback, Resign, Hint, Watch, Unwatch>;

// A request about one match.
struct AtMatch {
  std::string match;
  Action action;
};

using Request = std::variant<Hello, Ping, Create, AtMatch>;

struct Message {
  std::string id;  // As JSON text, ready to be sent back.
  Or<Request> request;
};

}  // namespace daeguk::protocol
