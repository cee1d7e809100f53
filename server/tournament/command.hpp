// What can be asked of a tournament, and what it hears from outside.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/tournament/journal.hpp"

namespace daeguk::tournament {

struct Join {
  match::SetupChoice setup;  // For each of their matches.
  int rating = 0;            // The store fills it in.
};

struct Leave {};

// The rest are the organiser's.

struct NextRound {
  std::optional<int> round;  // If that round has already begun, nothing happens.
};

struct EnterResult {
  Place place;
  std::optional<std::string> winner;  // A side's name.
  ResultKind kind = ResultKind::complete;
};

struct Remove {
  std::string nickname;
  PlayerId player = 0;  // The store fills it in, unless the request did.
};

struct End {};

using Action = std::variant<Join, Leave, NextRound, EnterResult, Remove, End>;

struct Command {
  PlayerId by = 0;
  Action action;
};

// Any of it may be told again, and is then ignored.
struct News {
  struct MatchEnded {
    Place place;
    match::Ended ended;
  };

  std::vector<MatchMade> made;
  std::vector<MatchEnded> ended;
  std::vector<PlayerId> barred;
};

}  // namespace daeguk::tournament
