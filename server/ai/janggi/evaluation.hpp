// The estimate of a quiet position: material, the deom, and where each piece stands.
#pragma once

#include <array>

#include "server/ai/score.hpp"
#include "shared-rules/janggi/position.hpp"

namespace daeguk::ai::janggi {

using namespace daeguk::janggi;

constexpr Score value_of(Kind kind) { return 100 * points_of[kind]; }

// What each piece on each square is worth to Cho.
struct PlaceValues {
  PlaceValues();

  ByPiece<BySquare<std::int16_t>> of;
};

inline const PlaceValues place_values;

// Follows a search move by move, so that an estimate costs no scan of the board.
class Evaluation {
 public:
  explicit Evaluation(const Position& position);

  // Call before the move is played on `position`.
  void push(const Position& position, Move move) {
    Score balance = balances_[top_];
    if (!move.is_pass()) {
      const auto& mover = place_values.of[position.at(move.from)];
      balance += mover[move.to] - mover[move.from] - place_values.of[position.at(move.to)][move.to];
    }
    balances_[++top_] = balance;
  }
  void pop() { --top_; }

  Score for_side(Side side) const { return side == cho ? balances_[top_] : -balances_[top_]; }

 private:
  std::array<Score, max_ply + 1> balances_{};
  std::size_t top_ = 0;
};

}  // namespace daeguk::ai::janggi
