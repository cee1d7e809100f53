// The master's search: principal variation search that follows forcing lines far, and reduces and prunes
// quiet moves by their history. Its evaluation also weighs mobility.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "engine/reverse_chess/evaluation.hpp"
#include "engine/reverse_chess/parameters.hpp"
#include "engine/reverse_chess/two_tier_table.hpp"
#include "engine/search/history_entry.hpp"
#include "engine/search/limits.hpp"
#include "engine/search/pv_table.hpp"

namespace daeguk::engine::reverse_chess {

using History = ByPiece<BySquare<HistoryEntry>>;

class SelectiveSearch {
 public:
  using Move = daeguk::reverse_chess::Move;

  SelectiveSearch(Game game, const SearchParameters& parameters, TwoTierTable& tt, History& history,
                  SearchLimits& limits)
      : game_(std::move(game)), parameters_(parameters), tt_(tt), history_(history), limits_(limits) {}

  // See engine::RootSearch.
  Score search_move(Move move, int depth, Score alpha, Score beta);
  // Of the root move last searched, if its score was exact.
  std::span<const Move> pv_after_root_move() const { return pv_.line(1); }
  int selective_depth() const { return selective_depth_; }

 private:
  struct RankedMove {
    Move move;
    int replies;  // If it gives check or forces a capture; or else 0.
    int priority;
  };
  struct Node {
    int depth;
    Score alpha;
    Score beta;
    bool forced;  // The side to move has to capture, or is in check.
    Score best_score = -infinite;
    Move best_move{};
    int move_count = 0;
  };

  Score play_and_search(Move move, int depth, Score alpha, Score beta);
  Score search(int depth, Score alpha, Score beta);
  void search_moves(Node& node, const MoveList& moves, Move tt_move);
  bool search_child(Node& node, const RankedMove& ranked);
  RankedMove rank(Move move) const;
  int cost(const Node& node, const RankedMove& ranked) const;
  int reduction(const Node& node, const RankedMove& ranked) const;
  HistoryEntry& history_of(Move move) const { return history_[game_.position().at(move.from)][move.to]; }

  Game game_;
  SearchParameters parameters_;
  TwoTierTable& tt_;
  History& history_;
  SearchLimits& limits_;
  PvTable<Move> pv_;
  int ply_ = 0;
  int selective_depth_ = 0;
};

}  // namespace daeguk::engine::reverse_chess
