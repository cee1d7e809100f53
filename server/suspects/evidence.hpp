// What in a player's wins looks like farming. Each function gives nothing unless there is enough to flag.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "server/match/journal.hpp"

namespace daeguk::suspects {

// A win that counts, or that only a day's limit kept out of the ranking.
struct Win {
  std::string match;
  std::string game;
  Side side = Side::first;
  bool counted = true;
  match::PlayerId opponent = match::the_ai;
  std::string opponent_name;
  bool one_sided = false;  // The opponent has no result but losses to this player.
  Utc started;
  Utc ended;
  std::int64_t plies = 0;
};

using MatchIds = std::vector<std::string>;

struct OneSidedOpponent {
  std::string nickname;
  MatchIds losses;
};

// Those with the most losses first.
std::vector<OneSidedOpponent> one_sided_opponents(std::span<const Win> wins);
// Wins that were in play at the same time as another.
MatchIds overlapping_wins(std::span<const Win> wins);
// Wins that took less time than people need.
MatchIds fast_wins(std::span<const Win> wins);

}  // namespace daeguk::suspects
