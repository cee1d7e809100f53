#include "engine/janggi/search/tactics.hpp"

namespace daeguk::engine::janggi {
namespace {

// The captures on one point, played out on a set of occupied squares alone.
class ExchangeSequence {
 public:
  ExchangeSequence(const Position& position, Move first)
      : position_(position),
        square_(first.to),
        others_(position.occupied() & ~Bitboard::of(first.from) & ~Bitboard::of(first.to)),
        occupant_(kind_of(position.at(first.from))) {}

  Kind occupant() const { return occupant_; }

  // The side's least valuable attacker captures, if it has any.
  bool take(Side side) {
    return take_with<Kind::soldier>(side) || take_with<Kind::guard>(side) ||
           take_with<Kind::elephant>(side) || take_with<Kind::horse>(side) || take_with<Kind::cannon>(side) ||
           take_with<Kind::chariot>(side) || take_with<Kind::king>(side);
  }

 private:
  template <Kind Attacker>
  bool take_with(Side side) {
    const Bitboard attackers = attackers_among<Attacker>(position_.pieces(side, Attacker) & others_, side);
    if (!attackers) return false;
    others_ ^= Bitboard::of(attackers.first());
    occupant_ = Attacker;
    return true;
  }

  template <Kind Attacker>
  Bitboard attackers_among(Bitboard pieces, Side side) const {
    // A soldier's steps, taken backwards, are those of the other side's soldiers.
    if constexpr (Attacker == Kind::soldier) return pieces & geometry.soldier_steps[other(side)][square_];
    if constexpr (Attacker == Kind::elephant) return leapers<2>(pieces, geometry.elephant[square_]);
    if constexpr (Attacker == Kind::horse) return leapers<1>(pieces, geometry.horse[square_]);
    if constexpr (Attacker == Kind::cannon) return occupant_ == Kind::cannon ? Bitboard{} : screened(pieces);
    if constexpr (Attacker == Kind::chariot)
      return in_line(pieces) ? pieces & chariot_reach(square_, others_) : Bitboard{};
    return pieces & geometry.palace_steps[square_];
  }

  // Whether any of the pieces could be on a line with the point. It spares most of the sliding.
  bool in_line(Bitboard pieces) const {
    const Lines& lines = geometry.lines[square_];
    return geometry.on_diagonal[square_] ||
           (pieces & (lines[0].below | lines[0].above | lines[1].below | lines[1].above));
  }

  Bitboard screened(Bitboard cannons) const {
    if (!in_line(cannons)) return {};
    const Bitboard near = chariot_reach(square_, others_);
    const Bitboard screens = near & others_ & ~position_.pieces(Kind::cannon);
    return cannons & chariot_reach(square_, others_ ^ screens) & ~near;
  }

  // A leap is not blocked at the same points there and back, so each piece is asked itself.
  template <int Blockers>
  Bitboard leapers(Bitboard pieces, const Leaps& around) const {
    for (const Square from : pieces&(around[0] | around[1] | around[2] | around[3])) {
      const Bitboard reach = Blockers == 1 ? horse_reach(from, others_) : elephant_reach(from, others_);
      if (reach.has(square_)) return Bitboard::of(from);
    }
    return {};
  }

  const Position& position_;
  Square square_;
  Bitboard others_;  // Every piece but the one on the point.
  Kind occupant_;
};

Score see_value(Kind kind) { return kind == Kind::king ? max_eval : value_of(kind); }

}  // namespace

bool see_ge(const Position& position, Move move, Score threshold) {
  Score balance = value_of(victim_of(position, move)) - threshold;
  if (balance < 0 || move.is_pass()) return balance >= 0;
  const Side us = position.to_move();
  // We are at or above the threshold each time that they are to take, and below it each time that we are.
  for (ExchangeSequence exchange(position, move);;) {
    balance -= see_value(exchange.occupant());
    if (balance >= 0 || !exchange.take(other(us))) return true;
    balance += see_value(exchange.occupant());
    if (balance < 0 || !exchange.take(us)) return false;
  }
}

CheckInfo::CheckInfo(const Position& position)
    : position_(position),
      king_(approaches_to(position.king(other(position.to_move())))),
      check_squares_{{{{}, king_.soldiers, {}, king_.elephants, king_.horses, king_.lines, king_.lines, {}}}},
      aimed_(position.aimed_at(king_, position.to_move())) {
  for (const Square attacker : aimed_) paths_ |= king_.path_from[attacker];
}

bool CheckInfo::is_check(Move move) const {
  const Bitboard from = Bitboard::of(move.from);
  const Bitboard to = Bitboard::of(move.to);
  const Bitboard occupied = (position_.occupied() & ~from) | to;
  Bitboard cannons = position_.pieces(Kind::cannon) & ~from & ~to;
  if (kind_of(position_.at(move.from)) == Kind::cannon) cannons |= to;
  bool check = false;
  for (const Square attacker : (aimed_ & ~from) | check_square_of(move)) {
    const Bitboard in_the_way = king_.path_from[attacker] & occupied;
    const bool screened = in_the_way && !in_the_way.several() && !(in_the_way & cannons);
    check = check || (cannons.has(attacker) ? screened : !in_the_way);
  }
  return check;
}

Threats::Threats(const Position& position) {
  const Side them = other(position.to_move());
  const Bitboard occupied = position.occupied();
  const auto add = [&](Kind kind, const auto& reach_from) {
    by_cheaper_than[kind] = all;
    for (const Square from : position.pieces(them, kind)) all |= reach_from(from);
  };
  const auto in_palace = [](Square from) { return geometry.palace_steps[from]; };
  add(Kind::soldier, [&](Square from) { return geometry.soldier_steps[them][from]; });
  add(Kind::elephant, [&](Square from) { return elephant_reach(from, occupied); });
  add(Kind::guard, in_palace);
  by_cheaper_than[Kind::guard] = by_cheaper_than[Kind::elephant];
  add(Kind::horse, [&](Square from) { return horse_reach(from, occupied); });
  add(Kind::cannon, [&](Square from) { return cannon_reach(from, occupied, position.pieces(Kind::cannon)); });
  add(Kind::chariot, [&](Square from) { return chariot_reach(from, occupied); });
  all |= in_palace(position.king(them));
}

}  // namespace daeguk::engine::janggi
