// The order in which a search tries moves. The sooner the best one comes, the more alpha-beta can skip.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "server/ai/janggi/evaluation.hpp"
#include "shared-rules/janggi/moves.hpp"

namespace daeguk::ai::janggi {

inline Kind victim_of(const Position& position, Move move) {
  return move.is_pass() ? Kind::none : kind_of(position.at(move.to));
}

// Captures first: the richest victim, by the cheapest piece. Then the quiet moves that were last too good to
// allow at this ply (killers), then the others by how often they have been (history).
class Ordering {
 public:
  int priority(const Position& position, Move move, int ply) const {
    const Piece mover = position.at(move.from);
    if (const Kind victim = victim_of(position, move); victim != Kind::none) {
      return 2 * history_cap + value_of(victim) - points_of[kind_of(mover)];
    }
    if (move == killers_[ply][0]) return history_cap + 2;
    if (move == killers_[ply][1]) return history_cap + 1;
    return history_[mover][move.to];
  }

  void note_cutoff(const Position& position, Move move, int ply, int depth) {
    if (victim_of(position, move) != Kind::none) return;
    if (move != killers_[ply][0]) killers_[ply] = {move, killers_[ply][0]};
    int& history = history_[position.at(move.from)][move.to];
    history = std::min(history + depth * depth, history_cap);
  }

 private:
  static constexpr int history_cap = 1 << 21;

  std::array<std::array<Move, 2>, max_ply> killers_{};
  ByPiece<BySquare<int>> history_;
};

// Hands out a list's moves, best first. It finds each when asked, since most nodes stop after one or two.
class MovePicker {
 public:
  MovePicker(const MoveList& moves, const Position& position, const Ordering& ordering, int ply)
      : moves_(moves), left_(moves.size()) {
    for (std::size_t i = 0; i < left_; ++i) {
      ranked_[i] = ordering.priority(position, moves[i], ply) * index_range + static_cast<int>(i);
    }
  }

  std::optional<Move> next() {
    if (left_ == 0) return std::nullopt;
    // One pass of a bubble sort, which needs no branch, carries the best to the end.
    int best = ranked_[0];
    for (std::size_t i = 1; i < left_; ++i) {
      const int rival = ranked_[i];
      ranked_[i - 1] = std::min(best, rival);
      best = std::max(best, rival);
    }
    --left_;
    return moves_[static_cast<std::size_t>(best % index_range)];
  }

 private:
  static constexpr int index_range = 256;
  static_assert(MoveList::capacity <= index_range);

  const MoveList& moves_;
  std::array<int, MoveList::capacity> ranked_;  // A priority, with the move's index in the low byte.
  std::size_t left_;
};

}  // namespace daeguk::ai::janggi
