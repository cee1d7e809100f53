// The score of a match that is played in pairs of games, one opening from both sides.
#pragma once

#include <array>
#include <string>

namespace daeguk::training {

// The two games of an opening are not independent, so a sample is a pair.
class PairResults {
 public:
  // 2 for a pair that was won, 1 for a tie and 0 for a loss. Without draws, that is the games won.
  void add(int wins) { ++pairs_.at(static_cast<std::size_t>(wins)); }
  // Such as "120 of 200, +70 Elo (+24 to +119)", with the 95 % interval.
  std::string text() const;

 private:
  std::array<int, 3> pairs_{};
};

}  // namespace daeguk::training
