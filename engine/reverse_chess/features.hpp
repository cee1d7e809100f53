// The features of reverse chess's search, in the order in which they build on each other. Every level has
// them all. Tests and tests/bench/reverse_chess_ideas.cpp switch them off, to show what each changes.
#pragma once

namespace daeguk::engine::reverse_chess {

struct SearchFeatures {
  bool alpha_beta = true;
  bool move_ordering = true;  // Tries first the moves that give check or force a capture.
  bool transposition_table = true;
  bool variable_depth = true;     // Extends forcing lines.
  bool partial_iteration = true;  // Keeps the best move of an iteration that it could not finish.
  bool persistent_tt = true;      // Keeps the transposition table from one turn to the next.
  bool skip_depths = true;        // Skips depths that the last turn found easy.
  bool pondering = true;
};

inline constexpr SearchFeatures plain_minimax{false, false, false, false, false, false, false, false};

}  // namespace daeguk::engine::reverse_chess
