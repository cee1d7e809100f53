// The classical levels' alpha-beta search below the root, on the same rules that judge a match. Forcing lines
// are extended: an only move costs no depth, a move that gives check or forces a capture 1, and any other 2.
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

  Search(Game game, SearchFeatures features, TwoTierTable& tt, SearchLimits& limits);

  // See engine::RootSearch. The move is one of several that are legal where the search stands.
  Score search_move(Move move, int depth, Score alpha, Score beta) {
    return play_and_search(classify(move, false), depth, alpha, beta);
  }

 private:
  // A move, and what decides its cost.
  struct MoveInfo {
    Move move;
    bool only_move;
    bool forcing;  // It gives check or forces a capture.
  };
  // A node of the search tree: its window, and the best move so far.
  struct Node {
    int depth;
    Score alpha;
    Score beta;
    Score best_score = -infinite;
    TTMove best_move{};
  };

  MoveInfo classify(Move move, bool only_move) const;
  Score play_and_search(MoveInfo info, int depth, Score alpha, Score beta);
  Score enter_node(int depth, Score alpha, Score beta, bool forced);
  Score search(int depth, Score alpha, Score beta);
  void search_moves(Node& node, TTMove tt_move);
  bool search_child(Node& node, MoveInfo info);

  Game game_;
  SearchFeatures features_;
  TwoTierTable& tt_;
  SearchLimits& limits_;
  Score static_eval_;  // Of the position where the search stands.
  int ply_ = 0;
  std::uint64_t repetitions_seen_ = 0;
};

}  // namespace daeguk::engine::reverse_chess
