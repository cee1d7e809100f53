#include "shared-rules/janggi/moves.hpp"

namespace daeguk::janggi {
namespace {

// Narrows a piece's targets to those that leave its king safe, without trying any move on the board.
//
// Only an enemy that is aimed at the king can ever check it, and whether it does depends on its path alone.
// So a move that touches no such path changes nothing. While the kings may not be left facing, the enemy king
// counts as one more chariot.
class KingSafety {
 public:
  KingSafety(const Position& position, RuleSet rule_set)
      : position_(position),
        us_(position.to_move()),
        king_(approaches_to(position.king(us_))),
        bikjang_(faces_bikjang(position, rule_set)) {
    if (bikjang_ || rule_set == RuleSet::no_facing) barred_king_ = position.pieces(other(us_), Kind::king);
    threats_ = threats_to(king_);
    for (const Square threat : threats_) {
      paths_ |= king_.path_from[threat];
      exposed_ = exposed_ || position.gets_past(threat, king_.path_from[threat] & position.occupied());
    }
  }

  bool may_pass() const { return bikjang_ || !exposed_; }

  Bitboard safe_for_piece(Square from, Bitboard targets) const {
    if (!exposed_ && !(paths_ & (targets | Bitboard::of(from)))) return targets;
    for (const Square threat : threats_) targets &= answers_to(threat, from);
    return targets;
  }

  Bitboard safe_for_king(Bitboard targets) const {
    const Bitboard others = position_.occupied() ^ Bitboard::of(position_.king(us_));
    for (const Square to : targets) {
      const Approaches& point = approaches_to(to);
      for (const Square threat : threats_to(point)) {
        if (position_.gets_past(threat, point.path_from[threat] & others)) targets &= ~Bitboard::of(to);
      }
    }
    return targets;
  }

 private:
  Bitboard threats_to(const Approaches& point) const {
    return position_.aimed_at(point, other(us_)) | (barred_king_ & point.lines);
  }

  // Where the piece on `from` may go without `threat` then attacking the king.
  Bitboard answers_to(Square threat, Square from) const {
    const Bitboard path = king_.path_from[threat];
    const Bitboard in_the_way = path & position_.occupied() & ~Bitboard::of(from);
    const Bitboard block_or_capture = path | Bitboard::of(threat);
    if (kind_of(position_.at(threat)) != Kind::cannon) return in_the_way ? whole_board : block_or_capture;

    // Against a cannon, the mover must not end as the only screen. Being a cannon, it is never one.
    const bool is_screen = kind_of(position_.at(from)) != Kind::cannon;
    if (in_the_way.several()) return whole_board;
    if (!in_the_way) return is_screen ? ~path : whole_board;
    const Bitboard allowed = (in_the_way & position_.pieces(Kind::cannon)) ? whole_board : block_or_capture;
    return is_screen ? allowed & ~in_the_way : allowed;
  }

  const Position& position_;
  Side us_;
  const Approaches& king_;
  bool bikjang_;
  bool exposed_ = false;  // In check, or facing a king that it may not face.
  Bitboard barred_king_;
  Bitboard threats_;
  Bitboard paths_;
};

template <Kind Mover>
Bitboard reach_of(const Position& position, Side side, Square from) {
  const Bitboard occupied = position.occupied();
  if constexpr (Mover == Kind::soldier) return geometry.soldier_steps[side][from];
  if constexpr (Mover == Kind::elephant) return elephant_reach(from, occupied);
  if constexpr (Mover == Kind::horse) return horse_reach(from, occupied);
  if constexpr (Mover == Kind::cannon) return cannon_reach(from, occupied, position.pieces(Kind::cannon));
  if constexpr (Mover == Kind::chariot) return chariot_reach(from, occupied);
  return geometry.palace_steps[from];
}

// A king can be en prise only in a record that plays on after a pass in check, and even then it is not taken.
Bitboard open_squares(const Position& position) {
  return ~(position.pieces(position.to_move()) | position.pieces(Kind::king));
}

template <Kind Mover>
void add_moves_of(const Position& position, const KingSafety& safety, Bitboard open, MoveList& moves) {
  const Side us = position.to_move();
  for (const Square from : position.pieces(us, Mover)) {
    const Bitboard targets = reach_of<Mover>(position, us, from) & open;
    if (targets) moves.add(from, safety.safe_for_piece(from, targets));
  }
}

[[gnu::flatten]] MoveList generate(const Position& position, RuleSet rule_set, Bitboard targets,
                                   bool with_pass) {
  const KingSafety safety(position, rule_set);
  const Bitboard open = targets & open_squares(position);
  const Square king = position.king(position.to_move());
  MoveList moves;
  add_moves_of<Kind::soldier>(position, safety, open, moves);
  add_moves_of<Kind::horse>(position, safety, open, moves);
  add_moves_of<Kind::elephant>(position, safety, open, moves);
  add_moves_of<Kind::cannon>(position, safety, open, moves);
  add_moves_of<Kind::chariot>(position, safety, open, moves);
  add_moves_of<Kind::guard>(position, safety, open, moves);
  moves.add(king, safety.safe_for_king(geometry.palace_steps[king] & open));
  if (with_pass && safety.may_pass()) moves.add({king, king});
  return moves;
}

}  // namespace

Bitboard reach(const Position& position, Square from) {
  const Side side = side_of(position.at(from));
  switch (kind_of(position.at(from))) {
    case Kind::soldier: return reach_of<Kind::soldier>(position, side, from);
    case Kind::elephant: return reach_of<Kind::elephant>(position, side, from);
    case Kind::horse: return reach_of<Kind::horse>(position, side, from);
    case Kind::cannon: return reach_of<Kind::cannon>(position, side, from);
    case Kind::chariot: return reach_of<Kind::chariot>(position, side, from);
    case Kind::guard:
    case Kind::king: return reach_of<Kind::king>(position, side, from);
    case Kind::none: break;
  }
  return {};
}

MoveList legal_moves(const Position& position, RuleSet rule_set) {
  return generate(position, rule_set, whole_board, true);
}

MoveList legal_moves_to(const Position& position, RuleSet rule_set, Bitboard targets) {
  return generate(position, rule_set, targets, false);
}

bool is_legal(const Position& position, RuleSet rule_set, Move move) {
  if (!position.pieces(position.to_move()).has(move.from)) return false;
  const KingSafety safety(position, rule_set);
  const bool by_king = move.from == position.king(position.to_move());
  if (move.is_pass()) return by_king && safety.may_pass();
  const Bitboard target = reach(position, move.from) & open_squares(position) & Bitboard::of(move.to);
  return static_cast<bool>(by_king ? safety.safe_for_king(target) : safety.safe_for_piece(move.from, target));
}

}  // namespace daeguk::janggi
