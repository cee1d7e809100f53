// The points that each side attacks or defends, by the kind of piece.
#pragma once

#include "shared-rules/janggi/moves.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

class AttackMap {
 public:
  // The pieces on `overlooked` stand in the way, but attack nothing.
  explicit AttackMap(const Position& position, Bitboard overlooked = {}) : position_(position) {
    for (const Square from : position.occupied() & ~overlooked) {
      const Piece piece = position.at(from);
      const Bitboard targets = reach(position, from);
      twice_[side_of(piece)] |= all_[side_of(piece)] & targets;
      all_[side_of(piece)] |= targets;
      by_piece_[piece] |= targets;
    }
  }

  Bitboard by(Side side) const { return all_[side]; }
  Bitboard by(Side side, Kind kind) const { return by_piece_[piece_of(side, kind)]; }
  Bitboard twice_by(Side side) const { return twice_[side]; }

  // The side's pieces of this kind that are attacked by a cheaper piece, or attacked and not defended.
  Bitboard hanging(Side side, Kind kind) const {
    Bitboard danger = all_[other(side)] & ~all_[side];
    for (const Kind attacker : all_kinds) {
      if (attacker != Kind::king && points_of[attacker] < points_of[kind])
        danger |= by(other(side), attacker);
    }
    return position_.pieces(side, kind) & danger;
  }

 private:
  const Position& position_;
  ByPiece<Bitboard> by_piece_;
  BySide<Bitboard> all_;
  BySide<Bitboard> twice_;
};

}  // namespace daeguk::engine::janggi
