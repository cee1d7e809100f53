// Janggi's static evaluation: a piece-square table, attack inputs and NNUE. The accumulators are updated
// incrementally, move by move.
#pragma once

#include <array>
#include <cstddef>

#include "engine/janggi/nnue/kernels.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

class Evaluator {
 public:
  // Without a network, it is the classical piece-square table alone.
  Evaluator(const Game& game, const Network* network, const Kernels& kernels = fastest_kernels());

  // Call before the move is played on `position`. Many positions are never evaluated, so the update is lazy.
  void push(const Position& position, Move move) {
    State& state = states_[++top_];
    state.move = move;
    state.mover = position.at(move.from);
    state.victim = move.is_pass() ? Piece::none : position.at(move.to);
  }
  void pop() { computed_ = std::min(computed_, --top_); }

  // For the side to move in the position that the moves pushed lead to. It is never a decisive score.
  Score evaluate(const Position& position, int moves_left);

 private:
  struct State {
    Move move;
    Piece mover;
    Piece victim;
    Score psqt_score;  // From Cho's side.
    int pieces;
    std::array<Network::Row, 2> accumulators;

    Network::Row& accumulator_of(Side side) { return accumulators[static_cast<std::size_t>(side)]; }
  };

  Score psqt_for_cho(Piece piece, Square square) const;
  void update(State& state, State& before) const;

  const Network* network_;
  const PieceSquareTable& psqt_;
  const Kernels& kernels_;
  std::array<State, max_ply + 1> states_;  // Not initialised beyond `top_`, nor updated beyond `computed_`.
  std::size_t top_ = 0;
  std::size_t computed_ = 0;
};

}  // namespace daeguk::engine::janggi
