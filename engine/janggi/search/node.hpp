// One position's search: its window, what is known of it, and the best found so far.
#pragma once

#include "engine/janggi/nnue/psqt.hpp"
#include "engine/search/transposition_table.hpp"

namespace daeguk::engine::janggi {

struct Node {
  int depth;
  Score alpha;
  Score beta;
  bool expects_cutoff = false;
  bool on_main_line = beta - alpha > 1;  // Elsewhere the window is closed, and a bound is all that is wanted.

  std::uint64_t key = 0;
  Finding<Move> known{};
  bool must_answer = false;    // A check or a bikjang: the position cannot simply stand.
  Score estimate = -infinite;  // None if it must answer.
  bool improving = false;      // The estimate is above the one at this side's last turn.
  Move left_out{};

  Score best = -infinite;
  Move best_move{};
  int met = 0;  // Moves so far, with those that were skipped.

  // Until then no move may be skipped, or a loss would be claimed that is none.
  bool has_a_way_out() const { return best >= -max_estimate; }
};

// A move that is about to be tried.
struct Attempt {
  Move move;
  Kind victim;
  bool checks;
  int merit;  // Of a quiet move, by history.

  bool is_quiet() const { return victim == Kind::none; }
};

}  // namespace daeguk::engine::janggi
