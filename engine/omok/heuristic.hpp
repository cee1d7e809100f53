// The heuristic of the levels that do not search: it scores each point by the shapes that it makes and the
// shapes that it blocks.
#pragma once

#include <cstdint>

#include "engine/omok/pattern_board.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine::omok {

struct Weights {
  // In hundredths: how much a point's value to each side counts.
  int attack;
  int defence;
  int random_among = 1;  // While nothing is urgent, it picks at random among this many of the best points.
  int reply_candidates = 0;  // It marks this many of the best points down by the opponent's best reply.
};

// To `side`, of an empty point. A forbidden one is worth nothing.
int heuristic_value(const PatternBoard& board, Side side, Point point);

// What any level chooses among: its own fives, or else the legal blocks of a five, or else the legal points
// within two of a stone, or else any legal point. The game is not over.
PointSet candidate_points(const PatternBoard& board);

Point heuristic_move(PatternBoard& board, const Weights& weights, Random random);

}  // namespace daeguk::engine::omok
