// A position up to the board's symmetries, so that it and its mirror image have one key.
#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

#include "shared-rules/table.hpp"

namespace daeguk::library {

// Keys and move codes are stored, so neither may ever change.
using PositionKey = std::uint64_t;
using MoveCode = std::uint32_t;
inline constexpr unsigned move_code_bits = 21;
inline constexpr MoveCode no_move = 0;

// Whether the game is played on a grid, with a FEN for a position and its points for a move.
bool is_indexed(const rules::GameType& game);

class CanonicalPosition {
 public:
  // `position` is as the game's table writes it. Only its board and its side to move are read.
  CanonicalPosition(const rules::GameType& game, std::string_view position);

  PositionKey key() const { return key_; }

  // A move from this position, as it looks in the canonical one; and back.
  MoveCode encode(std::string_view move) const;
  std::string decode(MoveCode code) const;
  // The same for moves that mirror each other in a position that is its own mirror image.
  MoveCode equivalence_class(MoveCode code) const;

 private:
  static constexpr unsigned most_symmetries = 8;

  unsigned first_symmetry() const;

  int files_ = 0;
  int ranks_ = 0;
  PositionKey key_ = 0;
  std::bitset<most_symmetries> symmetries_;  // Those that turn it into the canonical position.
};

}  // namespace daeguk::library
