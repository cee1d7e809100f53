// The master's search: alpha-beta over the likeliest points, with a VCF search at its leaves.
#pragma once

#include "engine/omok/threat_search.hpp"
#include "engine/search/transposition_table.hpp"

namespace daeguk::engine::omok {

class Search {
 public:
  using Move = Point;

  // `depth` sizes the transposition table.
  Search(PatternBoard& board, ThreatSearch& threats, SearchLimits& limits, int depth);

  // See engine::RootSearch.
  Score search_move(Point move, int depth, Score alpha, Score beta);

 private:
  // From here on, depth is in quarters of a ply, since a defence to a threat costs less than a whole one.
  Score play_and_search(Point move, int depth, Score alpha, Score beta, int ply);
  Score search(int depth, Score alpha, Score beta, int ply);
  Score quiescence(int ply);
  TTEntry<Point> search_moves(MovePicker moves, OpponentThreat opponent_threat, int depth, Score alpha,
                              Score beta, int ply);
  Score evaluate() const;

  PatternBoard* board_;
  ThreatSearch* threats_;
  SearchLimits* limits_;
  TranspositionTable<Point> tt_;
};

}  // namespace daeguk::engine::omok
