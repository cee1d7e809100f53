// Game pairs between two configurations at fixed nodes a move: the quick test of a search feature or a
// network.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/training/games.hpp"

namespace daeguk::training {

struct Contestant {
  SearchConfig config;
  std::uint64_t nodes;
};

// How many of an opening's two games the first wins.
int play_pair(const Contestant& first, const Contestant& second, std::uint64_t seed);

// The two games of an opening are not independent, so a sample is a pair. No game is drawn.
class PairResults {
 public:
  void add(int wins) { ++pairs_.at(static_cast<std::size_t>(wins)); }
  // Such as "120 of 200, +70 Elo (+24 to +119)", with the 95 % interval.
  std::string text() const;

 private:
  std::array<int, 3> pairs_{};  // By the games won.
};

}  // namespace daeguk::training
