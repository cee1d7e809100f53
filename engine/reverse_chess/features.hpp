// The features of the classical levels' search, in the order in which they build on each other. Tests and
// tests/bench/reverse_chess_ideas.cpp switch them off, to show what each changes.
#pragma once

namespace daeguk::engine::reverse_chess {

struct SearchFeatures {
  bool alpha_beta = true;
  bool move_ordering = true;  // Tries first the moves that give check or force a capture.
  bool transposition_table = true;
  bool variable_depth = true;  // Extends forcing lines.
};

inline constexpr SearchFeatures plain_minimax{false, false, false, false};

}  // namespace daeguk::engine::reverse_chess
