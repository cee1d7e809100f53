// The learnt evaluation's weights, and their file. docs/contributors/nnue-training.md describes both.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/janggi/places.hpp"
#include "shared-rules/result.hpp"

namespace daeguk::engine::janggi {

// Each side has its own view of a position: the sum of one row for each input that is on.
namespace inputs {

inline constexpr int piece_count = 2 * static_cast<int>(all_kinds.size()) * square_count;
inline constexpr int count = piece_count + 2 + static_cast<int>(rule_set_names.size());

constexpr int of(Side viewer, Piece piece, Square square) {
  const int sort = 2 * (static_cast<int>(kind_of(piece)) - 1) + (side_of(piece) == viewer ? 0 : 1);
  return sort * square_count + static_cast<int>(seen_by[viewer][square]);
}
constexpr int of(Side viewer) { return piece_count + static_cast<int>(viewer); }
constexpr int of(RuleSet rule_set) { return piece_count + 2 + static_cast<int>(rule_set); }

}  // namespace inputs

struct Network {
  static constexpr int width = 64;
  static constexpr int phases = 4;
  static constexpr int stages = 10;

  static constexpr int row_unit = 255;     // A sum is clipped to between 0 and this, then squared.
  static constexpr int output_unit = 128;  // An output weight of one.
  static constexpr int most_output = 127;  // So that a clipped sum times a weight fits 16 bits,
  static constexpr int most_row = 900;     // and so does the sum of a whole board's rows.
  static constexpr Score score_unit = 400;

  struct alignas(32) Row : std::array<std::int16_t, width> {};

  struct Output {
    Row mover;  // For the view of the side to move.
    Row other;
  };

  static constexpr int phase_of(int pieces) { return (pieces - 1) * phases / 32; }
  static constexpr int stage_of(int moves_left) { return std::clamp(moves_left / 20, 0, stages - 1); }

  std::array<Row, inputs::count> rows;
  std::array<Output, phases> outputs;
  Places places;
  std::array<std::int16_t, phases> tempo;  // To the side to move.
  std::array<std::int16_t, stages> lead;   // To the side that is ahead on points, as the limit nears.
};

std::string to_bytes(const Network& network);
// The error says what is wrong with the file.
Result<std::unique_ptr<Network>, std::string> read_network(std::string_view bytes);

// The one that is built into the program.
const Network& shipped_network();

}  // namespace daeguk::engine::janggi
