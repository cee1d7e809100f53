// Move ordering for the defending side in the mate solver. The sooner a defence holds, the fewer it has to
// refute.
#pragma once

#include <algorithm>
#include <array>

#include "engine/janggi/nnue/psqt.hpp"
#include "engine/janggi/search/scored_moves.hpp"

namespace daeguk::engine::janggi {

// Captures first, by MVV-LVA. Then the killer moves, and then the other quiet moves by history.
class DefenceOrdering {
 public:
  ScoredMoves rank(const MoveList& moves, const Position& position, int ply) const {
    ScoredMoves ranked;
    for (const Move move : moves) ranked.add(move, priority(position, move, ply));
    return ranked;
  }

  void record_refutation(const Position& position, Move move, int ply, int depth) {
    if (victim_of(position, move) != Kind::none) return;
    if (move != killers_[ply][0]) killers_[ply] = {move, killers_[ply][0]};
    int& history = history_[position.at(move.from)][move.to];
    history = std::min(history + depth * depth, history_cap);
  }

 private:
  static constexpr int history_cap = ScoredMoves::priority_limit / 4;

  int priority(const Position& position, Move move, int ply) const {
    const Piece mover = position.at(move.from);
    if (const Kind victim = victim_of(position, move); victim != Kind::none) {
      return 2 * history_cap + value_of(victim) - points_of[kind_of(mover)];
    }
    if (move == killers_[ply][0]) return history_cap + 2;
    if (move == killers_[ply][1]) return history_cap + 1;
    return history_[mover][move.to];
  }

  std::array<std::array<Move, 2>, max_ply> killers_{};
  ByPiece<BySquare<int>> history_;
};

}  // namespace daeguk::engine::janggi
