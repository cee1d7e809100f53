// Omok's games between searches that are limited by nodes, so that a seed gives the same game on every
// machine.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/omok/search.hpp"

namespace daeguk::omok_training {

using engine::omok::SearchConfig;

// A position with what became of it, as fit/omok_nnue.py reads it.
struct Sample {
  using Stones = std::array<std::uint8_t, 29>;  // A bit for each point.

  Stones ours;
  Stones theirs;
  std::int16_t score;  // The search's, for the side to move.
  std::uint8_t move;
  std::uint8_t head;
  std::uint8_t stones;
  std::uint8_t half_points;  // That the side to move scored.

  bool operator==(const Sample&) const = default;
};

// The positions of one game in which the side to move had a choice. With no network, `hard` plays it.
std::vector<Sample> self_play(const SearchConfig& config, std::uint64_t nodes, std::uint64_t seed);

// Plays an opening of `freestyle` from both sides. Gives 2 if the first scores more, 1 if as much, or else 0.
int play_pair(const SearchConfig& first, const SearchConfig& second, std::uint64_t nodes, std::uint64_t seed);

}  // namespace daeguk::omok_training
