// The board and the side to move. A Setup is whatever someone wrote down; a Position is one that can be
// played.
#pragma once

#include <cstdint>

#include "shared-rules/fen.hpp"
#include "shared-rules/janggi/geometry.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::janggi {

using fen::Counters;

struct Setup {
  BySquare<Piece> board;
  Side to_move = cho;
  Counters counters;
};

// The random numbers that a position's key is made of (Zobrist hashing).
struct KeyParts {
  KeyParts();

  ByPiece<BySquare<std::uint64_t>> piece;
  std::uint64_t han_to_move;
};

inline const KeyParts key_parts;

// Each side has one king, inside its palace, and no more pieces than it starts with.
class Position {
 public:
  static Result<Position, rules::Objection> from(const Setup& setup, RuleSet rule_set);

  const BySquare<Piece>& board() const { return board_; }
  Piece at(Square square) const { return board_[square]; }
  Bitboard occupied() const { return sides_[cho] | sides_[han]; }
  Bitboard pieces(Side side) const { return sides_[side]; }
  Bitboard pieces(Kind kind) const { return kinds_[kind]; }
  Bitboard pieces(Side side, Kind kind) const { return sides_[side] & kinds_[kind]; }
  Square king(Side side) const { return kings_[side]; }
  Side to_move() const { return to_move_; }
  // Stands for the board and the side to move.
  std::uint64_t key() const { return key_; }
  // Without the deom.
  int points(Side side) const { return points_[side]; }
  // Han's deom of 1.5 points leaves no tie.
  Side leader() const { return points_[cho] - points_[han] >= 2 ? cho : han; }

  // The pieces of `attacker` that would attack a point of the other palace if their path allowed.
  Bitboard aimed_at(const Approaches& point, Side attacker) const {
    return sides_[attacker] &
           ((point.lines & (kinds_[Kind::chariot] | kinds_[Kind::cannon])) |
            (point.horses & kinds_[Kind::horse]) | (point.elephants & kinds_[Kind::elephant]) |
            (point.soldiers & kinds_[Kind::soldier]));
  }
  // Whether the piece on `from` gets past the pieces on its path.
  bool gets_past(Square from, Bitboard in_the_way) const {
    if (kind_of(board_[from]) != Kind::cannon) return !in_the_way;
    return in_the_way && !in_the_way.several() && !(in_the_way & kinds_[Kind::cannon]);
  }
  bool in_check(Side side) const {
    const Approaches& point = approaches_to(kings_[side]);
    bool attacked = false;
    for (const Square from : aimed_at(point, other(side))) {
      attacked = attacked || gets_past(from, point.path_from[from] & occupied());
    }
    return attacked;
  }
  bool kings_face() const {
    const Bitboard path = approaches_to(kings_[cho]).path_from[kings_[han]];
    return path && !(path & occupied());
  }

  // Carries out a move of the side to move that takes no king and keeps its own in the palace. Returns what
  // it captured, which `undo` needs.
  Piece play(Move move) {
    switch_sides();
    if (move.is_pass()) return Piece::none;
    const Piece captured = board_[move.to];
    if (captured != Piece::none) remove(move.to);
    shift(move);
    return captured;
  }
  void undo(Move move, Piece captured) {
    switch_sides();
    if (move.is_pass()) return;
    shift(move.reversed());
    if (captured != Piece::none) put(captured, move.to);
  }

  bool operator==(const Position&) const = default;

 private:
  Position() = default;

  void switch_sides() {
    to_move_ = other(to_move_);
    key_ ^= key_parts.han_to_move;
  }
  void toggle(Piece piece, Bitboard squares, std::uint64_t key) {
    sides_[side_of(piece)] ^= squares;
    kinds_[kind_of(piece)] ^= squares;
    key_ ^= key;
  }
  void put(Piece piece, Square square) {
    toggle(piece, Bitboard::of(square), key_parts.piece[piece][square]);
    points_[side_of(piece)] += points_of[kind_of(piece)];
    board_[square] = piece;
  }
  void remove(Square square) {
    const Piece piece = board_[square];
    toggle(piece, Bitboard::of(square), key_parts.piece[piece][square]);
    points_[side_of(piece)] -= points_of[kind_of(piece)];
    board_[square] = Piece::none;
  }
  void shift(Move move) {
    const Piece piece = board_[move.from];
    const auto& keys = key_parts.piece[piece];
    toggle(piece, Bitboard::of(move.from) | Bitboard::of(move.to), keys[move.from] ^ keys[move.to]);
    board_[move.from] = Piece::none;
    board_[move.to] = piece;
    if (kind_of(piece) == Kind::king) kings_[side_of(piece)] = move.to;
  }

  BySide<Bitboard> sides_;
  ByKind<Bitboard> kinds_;
  std::uint64_t key_ = 0;
  BySide<int> points_;
  BySquare<Piece> board_;
  BySide<Square> kings_;
  Side to_move_ = cho;
};

}  // namespace daeguk::janggi
