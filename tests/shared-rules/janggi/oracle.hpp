// Janggi's moves as the rule book gives them, with no tables and no cleverness: the generator's oracle.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "shared-rules/janggi/bitboard.hpp"

namespace daeguk::janggi::oracle {

using Board = BySquare<Piece>;

struct Offset {
  int files;
  int ranks;

  Offset(Square from, Square to) : files(file_of(to) - file_of(from)), ranks(rank_of(to) - rank_of(from)) {}
  int longer() const { return std::max(std::abs(files), std::abs(ranks)); }
  int shorter() const { return std::min(std::abs(files), std::abs(ranks)); }
};

inline bool on_one_line(Square from, Square to) {
  const Offset offset(from, to);
  if (offset.shorter() == 0) return true;
  // In a palace, the corners and the centre are the points whose file and rank have an odd sum.
  return offset.longer() == offset.shorter() && std::ranges::any_of(both_sides, [&](Side side) {
           return in_palace(side, from) && in_palace(side, to) &&
                  (file_of(from) + rank_for(side, from)) % 2 == 1;
         });
}

// The pieces on the last `points` points before `to`, along the move's final direction.
inline std::vector<Kind> pieces_before(const Board& board, Square to, Offset offset, int points) {
  const auto sign = [](int n) { return static_cast<int>(n > 0) - static_cast<int>(n < 0); };
  std::vector<Kind> pieces;
  for (int back = 1; back <= points; ++back) {
    const Square point =
        square_at(file_of(to) - back * sign(offset.files), rank_of(to) - back * sign(offset.ranks));
    if (board[point] != Piece::none) pieces.push_back(kind_of(board[point]));
  }
  return pieces;
}

inline bool reaches(const Board& board, Square from, Square to) {
  const Side side = side_of(board[from]);
  const Offset offset(from, to);
  const auto passed = [&] { return pieces_before(board, to, offset, offset.longer() - 1); };
  const bool step = offset.longer() == 1 && on_one_line(from, to);
  switch (kind_of(board[from])) {
    case Kind::soldier: return step && rank_for(side, to) >= rank_for(side, from);
    case Kind::horse: return offset.longer() == 2 && offset.shorter() == 1 && passed().empty();
    case Kind::elephant: return offset.longer() == 3 && offset.shorter() == 2 && passed().empty();
    case Kind::chariot: return on_one_line(from, to) && passed().empty();
    case Kind::cannon:
      return on_one_line(from, to) && passed().size() == 1 && passed()[0] != Kind::cannon &&
             kind_of(board[to]) != Kind::cannon;
    default: return step && in_palace(side, to);
  }
}

inline bool holds(const Board& board, Square square, Side side) {
  return board[square] != Piece::none && side_of(board[square]) == side;
}

inline Square king_of(const Board& board, Side side) {
  return static_cast<Square>(std::ranges::find(board.values, piece_of(side, Kind::king)) -
                             board.values.begin());
}

inline bool in_check(const Board& board, Side side) {
  const Square king = king_of(board, side);
  bool attacked = false;
  for (const Square from : whole_board)
    attacked |= holds(board, from, other(side)) && reaches(board, from, king);
  return attacked;
}

inline bool kings_face(const Board& board) {
  const Square target = king_of(board, han);
  const Offset offset(king_of(board, cho), target);
  return offset.files == 0 && pieces_before(board, target, offset, offset.longer() - 1).empty();
}

inline bool is_legal(Board board, Side side, RuleSet rule_set, Move move) {
  if (!holds(board, move.from, side)) return false;
  const bool bikjang = rule_set == RuleSet::standard && kings_face(board);
  if (move.is_pass()) return move.from == king_of(board, side) && (bikjang || !in_check(board, side));
  if (holds(board, move.to, side) || !reaches(board, move.from, move.to)) return false;
  board[move.to] = board[move.from];
  board[move.from] = Piece::none;
  if ((bikjang || rule_set == RuleSet::no_facing) && kings_face(board)) return false;
  return !in_check(board, side);
}

}  // namespace daeguk::janggi::oracle
