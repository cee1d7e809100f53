// Alpha-beta search below the root, on the same rules that judge a match. Depth is spent unevenly: an only
// move costs 0, a move that gives check or forces a capture 1, and any other 2.
#pragma once

#include <cstdint>

#include "engine/reverse_chess/evaluation.hpp"
#include "engine/reverse_chess/features.hpp"
#include "engine/reverse_chess/two_tier_table.hpp"
#include "engine/search/limits.hpp"

namespace daeguk::engine::reverse_chess {

class Search {
 public:
  using Move = daeguk::reverse_chess::Move;

  Search(Game game, Ideas ideas, Memory& memory, Budget& budget);

  // See engine::Tree. The move is one of several that are legal where the search stands.
  Score score_move(Move move, int depth, Score alpha, Score beta) {
    return follow(step_of(move, false), depth, alpha, beta);
  }

 private:
  // A move, and what decides its cost.
  struct Step {
    Move move;
    bool only;
    bool forcing;  // It gives check or forces a capture.
  };
  // One position's search: its window, and the best found so far.
  struct Node {
    int depth;
    Score alpha;
    Score beta;
    Score best = -infinite;
    BestMove best_move{};
  };

  Step step_of(Move move, bool only) const;
  Score follow(Step step, int depth, Score alpha, Score beta);
  Score visit(int depth, Score alpha, Score beta, bool forced);
  Score search(int depth, Score alpha, Score beta);
  void try_moves(Node& node, BestMove remembered);
  bool try_move(Node& node, Step step);

  std::uint64_t table_key() const;

  Game game_;
  Ideas ideas_;
  Memory& memory_;
  Budget& budget_;
  Score estimate_;  // Of the position where the search stands.
  int ply_ = 0;
  std::uint64_t repetitions_met_ = 0;
};

}  // namespace daeguk::engine::reverse_chess
