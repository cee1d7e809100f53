// Sets of squares, and where each piece reaches. The tables are filled at start-up, which keeps them out of
// the browser's download.
#pragma once

#include <bit>
#include <cstdint>

#include "shared-rules/reverse_chess/types.hpp"

namespace daeguk::reverse_chess {

// One bit for each square.
using Bitboard = std::uint64_t;

inline constexpr Bitboard everywhere = ~Bitboard{0};

constexpr Bitboard bit(Square square) { return Bitboard{1} << static_cast<unsigned>(square); }
// `squares` is not empty.
constexpr Square lowest(Bitboard squares) { return static_cast<Square>(std::countr_zero(squares)); }
constexpr Square take_lowest(Bitboard& squares) {
  const Square square = lowest(squares);
  squares &= squares - 1;
  return square;
}

// A file, rank or diagonal through a square: the squares numbered below it, and those above.
struct Line {
  Bitboard below = 0;
  Bitboard above = 0;

  // Up to and including the first occupied square each way. Subtracting the nearest blocker below from the
  // blockers above changes exactly the bits from the one to the nearest of the others.
  Bitboard reach(Bitboard occupied) const {
    const Bitboard blockers_above = above & occupied;
    const Bitboard nearest_below = std::bit_floor((below & occupied) | 1);
    return (below | above) & (blockers_above ^ (blockers_above - nearest_below));
  }
};

struct Reach {
  std::array<Line, 2> straight;
  std::array<Line, 2> diagonal;
  Bitboard lines = 0;  // All four, on an empty board.
  Bitboard knight = 0;
  Bitboard king = 0;
  BySide<Bitboard> pawn_captures;

  Bitboard rook(Bitboard occupied) const { return straight[0].reach(occupied) | straight[1].reach(occupied); }
  Bitboard bishop(Bitboard occupied) const {
    return diagonal[0].reach(occupied) | diagonal[1].reach(occupied);
  }
};

BySquare<Reach> measure_reach();

inline const BySquare<Reach> reach_from = measure_reach();

}  // namespace daeguk::reverse_chess
