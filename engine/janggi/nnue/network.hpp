// The NNUE's quantised weights, and their file.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/janggi/nnue/attack_inputs.hpp"
#include "engine/janggi/nnue/psqt.hpp"
#include "shared-rules/result.hpp"

namespace daeguk::engine::janggi {

// The input features. Each perspective has an accumulator: the sum of one row of weights for each active
// feature.
namespace inputs {

inline constexpr int piece_count = 2 * static_cast<int>(all_kinds.size()) * square_count;
inline constexpr int count = piece_count + 2 + 3;

constexpr int of(Side perspective, Piece piece, Square square) {
  const int sort = 2 * (static_cast<int>(kind_of(piece)) - 1) + (side_of(piece) == perspective ? 0 : 1);
  return sort * square_count + static_cast<int>(relative_square[perspective][square]);
}
constexpr int of(Side perspective) { return piece_count + static_cast<int>(perspective); }
// Self-play is under three rule sets. The others take the one whose facing kings are most like theirs.
constexpr int of(RuleSet rule_set) {
  if (rule_set == RuleSet::association) return of(RuleSet::modern);
  return piece_count + 2 + static_cast<int>(rule_set <= RuleSet::modern ? rule_set : RuleSet::standard);
}

}  // namespace inputs

struct Network {
  static constexpr int width = 128;
  static constexpr int output_buckets = 4;
  static constexpr int lead_buckets = 10;

  static constexpr int row_scale = 255;     // An activation is clipped to between 0 and this, then squared.
  static constexpr int output_scale = 128;  // An output weight of one.
  static constexpr int max_output_weight = 127;  // So that an activation times a weight fits 16 bits.
  static constexpr int max_row_weight = 900;     // So that the accumulator of a full board fits 16 bits.
  static constexpr Score score_scale = 400;

  struct alignas(32) Row : std::array<std::int16_t, width> {};

  using AttackWeights = std::array<std::int16_t, AttackInputs::count>;

  struct Output {
    Row mover;  // For the accumulator of the side to move.
    Row other;
  };

  static constexpr int output_bucket(int pieces) { return (pieces - 1) * output_buckets / 32; }
  static constexpr int lead_bucket(int moves_left) {
    return std::clamp(moves_left / 20, 0, lead_buckets - 1);
  }

  std::array<Row, inputs::count> rows;
  std::array<Output, output_buckets> outputs;
  PieceSquareTable psqt;
  std::array<std::int16_t, output_buckets> tempo;  // To the side to move.
  std::array<std::int16_t, lead_buckets> lead;     // To the side that is ahead on points, as the limit nears.
  AttackWeights attacks;
};

std::string to_bytes(const Network& network);
// A narrower network, or one of version 1, is read as one whose other weights are 0. The error says what is
// wrong with the file.
Result<std::unique_ptr<Network>, std::string> read_network(std::string_view bytes);

// The one that is built into the program.
const Network& shipped_network();

}  // namespace daeguk::engine::janggi
