#include "shared-rules/reverse_chess/geometry.hpp"

namespace daeguk::reverse_chess {
namespace {

// The square so many files and ranks away; empty if that is off the board.
Bitboard offset(Square from, int files, int ranks) {
  const int file = file_of(from) + files;
  const int rank = rank_of(from) + ranks;
  return file >= 0 && file < board_size && rank >= 0 && rank < board_size ? bit(square_at(file, rank)) : 0;
}

// The step leads to a higher square.
Line line_through(Square from, int files, int ranks) {
  Line line;
  for (int steps = 1; steps < board_size; ++steps) {
    line.above |= offset(from, steps * files, steps * ranks);
    line.below |= offset(from, -steps * files, -steps * ranks);
  }
  return line;
}

// Every square at this squared distance.
Bitboard leaps(Square from, int distance) {
  Bitboard squares = 0;
  for (int files = -2; files <= 2; ++files) {
    for (int ranks = -2; ranks <= 2; ++ranks) {
      if (files * files + ranks * ranks == distance) squares |= offset(from, files, ranks);
    }
  }
  return squares;
}

}  // namespace

BySquare<Reach> measure_reach() {
  BySquare<Reach> all;
  for (Bitboard left = everywhere; left != 0;) {
    const Square from = take_lowest(left);
    Reach& reach = all[from];
    reach.straight = {line_through(from, 1, 0), line_through(from, 0, 1)};
    reach.diagonal = {line_through(from, 1, 1), line_through(from, -1, 1)};
    reach.lines = reach.rook(0) | reach.bishop(0);
    reach.knight = leaps(from, 5);
    reach.king = leaps(from, 1) | leaps(from, 2);
    reach.pawn_captures[white] = offset(from, -1, 1) | offset(from, 1, 1);
    reach.pawn_captures[black] = offset(from, -1, -1) | offset(from, 1, -1);
  }
  return all;
}

}  // namespace daeguk::reverse_chess
