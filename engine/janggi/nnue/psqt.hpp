// Piece values and the piece-square table (PSQT).
#pragma once

#include <cstdint>

#include "engine/search/score.hpp"
#include "shared-rules/janggi/position.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

constexpr Score value_of(Kind kind) { return 100 * points_of[kind]; }

inline Kind victim_of(const Position& position, Move move) {
  return move.is_pass() ? Kind::none : kind_of(position.at(move.to));
}

// Each square as a side sees it, with its own edge nearest. The rules are the same to left and right.
inline constexpr auto relative_square = [] {
  BySide<BySquare<Square>> seen;
  for (const Side side : both_sides) {
    for (const Square square : whole_board)
      seen[side][square] = square_at(file_of(square), rank_for(side, square));
  }
  return seen;
}();

// To a piece's owner, by the square as that side sees it.
struct PieceSquareTable {
  ByKind<BySquare<std::int16_t>> value;
  std::int16_t deom;  // To Han.
};

// The classical evaluation: material, with a little for advancing and for keeping off the edge. It is not
// trained.
const PieceSquareTable& classical_psqt();

}  // namespace daeguk::engine::janggi
