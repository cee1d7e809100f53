// The estimate of a quiet position. It follows a search move by move, so that it costs no scan of the board.
#pragma once

#include <array>
#include <cstddef>

#include "engine/janggi/nnue/kernels.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

class Evaluation {
 public:
  // Without a network, it is the plain places alone.
  Evaluation(const Game& game, const Network* network, const Kernels& kernels = fastest_kernels());

  // Call before the move is played on `position`. Many positions need no estimate, so the work waits.
  void push(const Position& position, Move move) {
    Step& step = steps_[++top_];
    step.move = move;
    step.mover = position.at(move.from);
    step.victim = move.is_pass() ? Piece::none : position.at(move.to);
  }
  void pop() { known_ = std::min(known_, --top_); }

  // For the side to move in the position that the moves pushed lead to. It is never a decided score.
  Score estimate(const Position& position, int moves_left);

 private:
  struct Step {
    Move move;
    Piece mover;
    Piece victim;
    Score balance;  // Of the places, to Cho.
    int pieces;
    std::array<Network::Row, 2> views;

    Network::Row& view_of(Side side) { return views[static_cast<std::size_t>(side)]; }
  };

  Score worth_to_cho(Piece piece, Square square) const;
  void work_out(Step& step, Step& before) const;

  const Network* network_;
  const Places& places_;
  const Kernels& kernels_;
  std::array<Step, max_ply + 1> steps_;  // Not initialised beyond `top_`, nor worked out beyond `known_`.
  std::size_t top_ = 0;
  std::size_t known_ = 0;
};

}  // namespace daeguk::engine::janggi
