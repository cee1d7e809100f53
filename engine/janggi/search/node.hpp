// A node of the search tree: its window, its TT entry and static evaluation, and the best move so far.
#pragma once

#include "engine/janggi/nnue/psqt.hpp"
#include "engine/search/transposition_table.hpp"

namespace daeguk::engine::janggi {

struct Node {
  int depth;
  Score alpha;
  Score beta;
  bool cut_node = false;
  bool pv_node = beta - alpha > 1;  // Any other node has a null window.

  std::uint64_t key = 0;
  TTEntry<Move> tt_entry{};
  bool must_evade = false;        // A check or a bikjang, so there is no standing pat.
  Score static_eval = -infinite;  // None if it must evade.
  bool improving = false;         // The static evaluation is above the one at this side's last turn.
  Move excluded_move{};

  Score best_score = -infinite;
  Move best_move{};
  int move_count = 0;  // Moves so far, with those that were pruned.

  // A TT score, however shallow, is a better guess than the static evaluation.
  Score best_guess() const {
    const bool better = !is_decisive(tt_entry.score) && tt_entry.allows_cutoff(static_eval, static_eval);
    return better ? tt_entry.score : static_eval;
  }
  // Until then no move may be pruned, or a loss would be claimed that is none.
  bool has_non_losing_move() const { return best_score >= -max_eval; }
};

// A move that is about to be searched.
struct MoveInfo {
  Move move;
  Kind victim;
  bool checks;
  int history;  // Of a quiet move.

  bool is_quiet() const { return victim == Kind::none; }
};

}  // namespace daeguk::engine::janggi
