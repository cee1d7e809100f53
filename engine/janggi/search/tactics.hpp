// Static exchange evaluation (SEE), checks and threats: what a move does, worked out without playing it.
#pragma once

#include "engine/janggi/nnue/psqt.hpp"

namespace daeguk::engine::janggi {

// SEE: whether a legal move wins at least `threshold`, if both sides then capture on its square with their
// least valuable attacker for as long as that pays. Each capture may open a line, free a horse, or give or
// take a cannon's screen. Pins are not seen.
bool see_ge(const Position& position, Move move, Score threshold);

// Which legal moves give check: directly, by discovery, or by becoming a cannon's screen.
class CheckInfo {
 public:
  explicit CheckInfo(const Position& position);

  bool gives_check(Move move) const {
    const Bitboard ends = Bitboard::of(move.from) | Bitboard::of(move.to);
    return ((paths_ & ends) || check_square_of(move)) && is_check(move);
  }

 private:
  // The move's target, if the piece is aimed at the king from there.
  Bitboard check_square_of(Move move) const {
    return check_squares_[kind_of(position_.at(move.from))] & Bitboard::of(move.to);
  }
  bool is_check(Move move) const;

  const Position& position_;
  const Approaches& king_;
  ByKind<Bitboard> check_squares_;
  Bitboard aimed_;
  Bitboard paths_;  // Of the pieces that are aimed at the king already.
};

// The points that the side not to move attacks.
struct Threats {
  explicit Threats(const Position& position);

  Bitboard all;
  ByKind<Bitboard> by_cheaper_than;
};

}  // namespace daeguk::engine::janggi
