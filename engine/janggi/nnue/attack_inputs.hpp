// The evaluation's inputs that depend on where the pieces reach: mobility, threats and king safety. A network
// of pieces on points alone needs far more games to learn a blocked leg or a cannon's screen.
#pragma once

#include <algorithm>
#include <array>

#include "shared-rules/janggi/position.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

class AttackInputs {
  static constexpr int kinds = 8;
  static constexpr int most_counted = 15;
  static constexpr int most_blockers = 3;

  // Where each group begins, among the inputs of one side.
  static constexpr int mobility = 0;                                       // By kind and number of points.
  static constexpr int threats = mobility + kinds * (most_counted + 1);    // By attacker, victim and defence.
  static constexpr int aimed = threats + kinds * kinds * 2;                // By kind and number of blockers.
  static constexpr int safe_checks = aimed + kinds * (most_blockers + 1);  // By the set of kinds.
  static constexpr int undefended = safe_checks + 16;                      // By number.
  static constexpr int for_each_side = undefended + most_counted + 2;

 public:
  static constexpr int count = 2 * for_each_side;  // The mover's come first.
  static constexpr int most_active = 2 * (9 + 16 + 13 + 2);

  // Calls `visit(input)` for each that is active. One may come several times.
  static void for_each(const Position& position, const auto& visit) {
    AttackInputs attacks(position);
    for (const Side side : both_sides) attacks.add_far_reaching(side, visit);
    for (const Side side : both_sides) {
      attacks.visit_threats(side, visit);
      attacks.visit_king_safety(side, visit);
    }
  }

 private:
  // The king's attacks count as a guard's.
  explicit AttackInputs(const Position& position) : position_(position) {
    for (const Side side : both_sides) {
      ByKind<Bitboard>& by = by_kind_[side];
      for (const Square from : position.pieces(side, Kind::soldier))
        by[Kind::soldier] |= geometry.soldier_steps[side][from];
      by[Kind::guard] = geometry.palace_steps[position.king(side)];
      for (const Square from : position.pieces(side, Kind::guard))
        by[Kind::guard] |= geometry.palace_steps[from];
      all_[side] = by[Kind::soldier] | by[Kind::guard];
    }
  }

  int first_of(Side side) const { return side == position_.to_move() ? 0 : for_each_side; }
  static int mobility_of(Kind kind, Bitboard targets) {
    return mobility + static_cast<int>(kind) * (most_counted + 1) + std::min(targets.count(), most_counted);
  }

  // A point that a soldier or a guard covers adds no mobility.
  void add_far_reaching(Side side, const auto& visit) {
    const Bitboard occupied = position_.occupied();
    const ByKind<Bitboard>& theirs = by_kind_[other(side)];
    const Bitboard open = ~(position_.pieces(side) | theirs[Kind::soldier] | theirs[Kind::guard]);
    const auto add = [&](Kind kind, const auto& reach_from) {
      for (const Square from : position_.pieces(side, kind)) {
        const Bitboard targets = reach_from(from);
        by_kind_[side][kind] |= targets;
        visit(first_of(side) + mobility_of(kind, targets & open));
      }
      all_[side] |= by_kind_[side][kind];
    };
    add(Kind::elephant, [&](Square from) { return elephant_reach(from, occupied); });
    add(Kind::horse, [&](Square from) { return horse_reach(from, occupied); });
    add(Kind::cannon,
        [&](Square from) { return cannon_reach(from, occupied, position_.pieces(Kind::cannon)); });
    add(Kind::chariot, [&](Square from) { return chariot_reach(from, occupied); });
  }

  // Each attacked piece, with its cheapest attacker.
  void visit_threats(Side side, const auto& visit) const {
    const Bitboard defended = all_[other(side)];
    for (const Square target : all_[side] & position_.pieces(other(side))) {
      Kind attacker = Kind::chariot;
      for (const Kind kind : {Kind::cannon, Kind::horse, Kind::elephant, Kind::guard, Kind::soldier})
        attacker = by_kind_[side][kind].has(target) ? kind : attacker;
      const int pair = static_cast<int>(attacker) * kinds + static_cast<int>(kind_of(position_.at(target)));
      visit(first_of(side) + threats + pair * 2 + (defended.has(target) ? 1 : 0));
    }
    visit(first_of(side) + undefended + (position_.pieces(other(side)) & ~defended).count());
  }

  // Of the other side's king. A leaper's check counts whether or not its leg would be blocked.
  void visit_king_safety(Side side, const auto& visit) const {
    const Square king = position_.king(other(side));
    const Approaches& approaches = approaches_to(king);
    const Bitboard occupied = position_.occupied();
    for (const Square from : position_.aimed_at(approaches, side)) {
      const int blockers = std::min((approaches.path_from[from] & occupied).count(), most_blockers);
      visit(first_of(side) + aimed + static_cast<int>(kind_of(position_.at(from))) * (most_blockers + 1) +
            blockers);
    }
    const Bitboard safe = ~(position_.pieces(side) | all_[other(side)]);
    const auto can_check = [&](Kind kind, Bitboard from) {
      return (from & by_kind_[side][kind] & safe) ? 1 : 0;
    };
    visit(first_of(side) + safe_checks + can_check(Kind::elephant, approaches.elephants) +
          2 * can_check(Kind::horse, approaches.horses) +
          4 * can_check(Kind::cannon, cannon_reach(king, occupied, position_.pieces(Kind::cannon))) +
          8 * can_check(Kind::chariot, chariot_reach(king, occupied)));
    visit(first_of(side) + mobility_of(Kind::king, geometry.palace_steps[king] &
                                                       ~(position_.pieces(other(side)) | all_[side])));
  }

  const Position& position_;
  BySide<ByKind<Bitboard>> by_kind_;
  BySide<Bitboard> all_;
};

}  // namespace daeguk::engine::janggi
