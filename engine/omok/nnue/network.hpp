// Omok's NNUE, and its file. Each line through an empty point looks up a row of features. A point's
// activation is the clipped sum of its four rows, and the board's is the sum of those. Small dense layers
// make a value of that, and the weights by which each point's own activation gives its policy logit.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/neural/layers.hpp"
#include "engine/search/score.hpp"
#include "shared-rules/omok/game.hpp"

namespace daeguk::engine::omok {

using namespace daeguk::omok;

// A line's pattern is the four points on each side of its middle. Each half is a number in base 3, nearest
// point lowest, with 1 for black and 2 for white. Those that the edge cuts short come first.
namespace pattern {

inline constexpr int reach = 4;
inline constexpr std::array<int, reach + 2> first_of_length{0, 1, 4, 13, 40, 121};
inline constexpr int halves = first_of_length.back();
inline constexpr int count = halves * halves;

}  // namespace pattern

struct Network {
  static constexpr std::size_t channels = 32;  // Of each side's view.
  static constexpr std::size_t width = 2 * channels;
  static constexpr std::size_t hidden = 32;
  static constexpr std::int16_t max_activation = 127;  // So that a whole board's sum fits 16 bits.
  static constexpr float score_scale = 200;            // The score at which the odds are e to 1.

  // Renju alone is not the same game for both sides.
  static constexpr std::size_t heads = rule_set_names.size() + 1;
  static constexpr std::size_t head_for(RuleSet rule_set, Side mover) {
    return static_cast<std::size_t>(rule_set) + (rule_set == RuleSet::renju && mover == white ? 1 : 0);
  }

  // Black's view, and then white's.
  struct alignas(width) Row : std::array<std::int8_t, width> {};

  std::array<Row, pattern::count> rows;
  std::array<Linear<width, hidden>, heads> first;  // Its input has the mover's view first.
  Linear<hidden, hidden> second;
  Linear<hidden, 1> value;
  Linear<hidden, width> policy;
};

// The error says what is wrong with the file.
Result<std::unique_ptr<Network>, std::string> read_network(std::string_view bytes);

// The one that is built into the program.
const Network& shipped_network();

}  // namespace daeguk::engine::omok
