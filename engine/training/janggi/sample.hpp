// A position from self-play with what became of it, in the 32 bytes that a file holds of each.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "engine/search/score.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::training {

using namespace daeguk::janggi;
using engine::Score;

class Sample {
 public:
  Sample() = default;
  // `score` is the search's, for the side to move.
  Sample(const Game& game, Score score);
  void set_winner(Side winner) {
    if (winner == to_move()) bytes_[flags_at] |= won_bit;
  }

  Side to_move() const { return static_cast<Side>(bytes_[flags_at] & 1); }
  bool mover_won() const { return (bytes_[flags_at] & won_bit) != 0; }
  bool mover_leads() const { return (bytes_[flags_at] & leads_bit) != 0; }
  RuleSet rule_set() const { return static_cast<RuleSet>(bytes_[flags_at] >> rule_set_shift); }
  int moves_left() const { return bytes_[moves_left_at]; }
  Score score() const { return static_cast<std::int16_t>(bytes_[score_at] | bytes_[score_at + 1] << 8); }

  void for_each_piece(const auto& visit) const {
    int index = 0;
    for (const Square square : occupied()) visit(piece(index++), square);
  }

  Position position() const { return *Position::from(setup(), rule_set()); }

  // Whether any bytes could be read as this without harm.
  bool is_valid() const;
  bool operator==(const Sample&) const = default;

 private:
  // A bit for each square, half a byte for each piece, and the rest.
  static constexpr int pieces_at = 12;
  static constexpr int score_at = 28;
  static constexpr int moves_left_at = 30;
  static constexpr int flags_at = 31;
  static constexpr std::uint8_t won_bit = 2;
  static constexpr std::uint8_t leads_bit = 4;
  static constexpr int rule_set_shift = 3;

  Bitboard occupied() const;
  Setup setup() const;
  Piece piece(int index) const {
    return static_cast<Piece>(bytes_[pieces_at + index / 2] >> index % 2 * 4 & 15);
  }

  std::array<std::uint8_t, 32> bytes_{};
};

// Throws std::runtime_error, naming the file.
std::vector<Sample> read_samples(const std::filesystem::path& file);

}  // namespace daeguk::training
