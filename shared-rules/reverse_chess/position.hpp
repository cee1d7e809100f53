// The board and the side to move. A Setup is whatever someone wrote down; a Position is one that can be
// played.
#pragma once

#include <cstdint>

#include "shared-rules/fen.hpp"
#include "shared-rules/reverse_chess/geometry.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::reverse_chess {

struct Setup {
  BySquare<Piece> board;
  Side to_move = black;
  fen::Counters counters;
};

// The random numbers that a position's key is made of (Zobrist hashing).
struct KeyParts {
  KeyParts();

  ByPiece<BySquare<std::uint64_t>> piece;
  std::uint64_t white_to_move;
};

inline const KeyParts key_parts;

// Each side has one king, no pawn on an end rank, and no more than promotions could have given it. A position
// is small, so a move makes a new one and there is nothing to undo.
class Position {
 public:
  static Result<Position, rules::Objection> from(const Setup& setup);

  const BySquare<Piece>& board() const { return board_; }
  Piece at(Square square) const { return board_[square]; }
  Bitboard occupied() const { return sides_[black] | sides_[white]; }
  Bitboard pieces(Side side) const { return sides_[side]; }
  Bitboard pieces(Side side, Kind kind) const { return sides_[side] & kinds_[kind]; }
  Square king(Side side) const { return lowest(pieces(side, Kind::king)); }
  bool king_is_bare(Side side) const { return pieces(side) == pieces(side, Kind::king); }
  Side to_move() const { return to_move_; }
  // Stands for the board and the side to move.
  std::uint64_t key() const { return key_; }

  // The pieces of `side` that would attack a square if `blockers` were the occupied ones.
  Bitboard attackers(Side side, Square square, Bitboard blockers) const {
    const Reach& reach = reach_from[square];
    Bitboard found = (reach.pawn_captures[other(side)] & kinds_[Kind::pawn]) |
                     (reach.knight & kinds_[Kind::knight]) | (reach.king & kinds_[Kind::king]);
    const Bitboard in_line = reach.lines & sides_[side];
    if (const Bitboard rooks = in_line & (kinds_[Kind::rook] | kinds_[Kind::queen]))
      found |= reach.rook(blockers) & rooks;
    if (const Bitboard bishops = in_line & (kinds_[Kind::bishop] | kinds_[Kind::queen]))
      found |= reach.bishop(blockers) & bishops;
    return found & sides_[side];
  }
  // Of the side to move.
  bool in_check() const { return in_check_; }

  // The move takes no king, and names a promotion just when a pawn reaches the far rank.
  Position after(Move move) const {
    Position next = *this;
    if (board_[move.to] != Piece::none) next.toggle(board_[move.to], move.to);
    next.toggle(board_[move.from], move.from);
    next.board_[move.from] = Piece::none;
    next.put(move.promotion == Kind::none ? board_[move.from] : piece_of(to_move_, move.promotion), move.to);
    next.switch_sides();
    return next;
  }

  bool operator==(const Position&) const = default;

 private:
  Position() = default;

  bool king_attacked(Side side) const { return attackers(other(side), king(side), occupied()) != 0; }
  void switch_sides() {
    to_move_ = other(to_move_);
    key_ ^= key_parts.white_to_move;
    in_check_ = king_attacked(to_move_);
  }
  void toggle(Piece piece, Square square) {
    sides_[side_of(piece)] ^= bit(square);
    kinds_[kind_of(piece)] ^= bit(square);
    key_ ^= key_parts.piece[piece][square];
  }
  void put(Piece piece, Square square) {
    toggle(piece, square);
    board_[square] = piece;
  }

  BySide<Bitboard> sides_;
  ByKind<Bitboard> kinds_;
  std::uint64_t key_ = 0;
  BySquare<Piece> board_;
  Side to_move_ = black;
  bool in_check_ = false;
};

}  // namespace daeguk::reverse_chess
