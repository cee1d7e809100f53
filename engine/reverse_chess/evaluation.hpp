// The static evaluation, for the side to move: the opponent's material less its own.
#pragma once

#include "engine/search/score.hpp"
#include "shared-rules/reverse_chess/game.hpp"

namespace daeguk::engine::reverse_chess {

using namespace daeguk::reverse_chess;

// A piece is a cost: the further it reaches, the more it can be made to capture.
inline constexpr ByKind<Score> piece_cost{{0, 100, 300, 500, 700, 900, 0}};

inline Score evaluate(const Position& position) {
  Score lead = 0;
  for (const Piece piece : position.board().values) {
    lead += piece_cost[kind_of(piece)] * (side_of(piece) == position.to_move() ? -1 : 1);
  }
  return lead;
}

// What a move takes off its own side's evaluation.
inline Score loss_by(const Position& position, Move move) {
  const Score growth = move.promotion == Kind::none ? 0 : piece_cost[move.promotion] - piece_cost[Kind::pawn];
  return piece_cost[kind_of(position.at(move.to))] + growth;
}

}  // namespace daeguk::engine::reverse_chess
