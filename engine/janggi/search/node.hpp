// One position's search: its window, what is known of it, and the best found so far.
#pragma once

#include "engine/janggi/nnue/psqt.hpp"
#include "engine/search/transposition_table.hpp"

namespace daeguk::engine::janggi {

struct Node {
  int depth;
  Score alpha;
  Score beta;
  bool cut_node = false;
  bool pv_node = beta - alpha > 1;  // Elsewhere the window is closed, and a bound is all that is wanted.

  std::uint64_t key = 0;
  TTEntry<Move> tt_entry{};
  bool must_evade = false;        // A check or a bikjang: the position cannot simply stand.
  Score static_eval = -infinite;  // None if it must answer.
  bool improving = false;         // The estimate is above the one at this side's last turn.
  Move excluded_move{};

  Score best_score = -infinite;
  Move best_move{};
  int move_count = 0;  // Moves so far, with those that were skipped.

  // Until then no move may be skipped, or a loss would be claimed that is none.
  bool has_non_losing_move() const { return best_score >= -max_eval; }
};

// A move that is about to be tried.
struct MoveInfo {
  Move move;
  Kind victim;
  bool checks;
  int history;  // Of a quiet move, by history.

  bool is_quiet() const { return victim == Kind::none; }
};

}  // namespace daeguk::engine::janggi
