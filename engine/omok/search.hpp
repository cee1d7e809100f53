// The master's search: alpha-beta over the likeliest points, with a hunt for wins by fours at its leaves.
#pragma once

#include "engine/omok/threat_search.hpp"
#include "engine/search/transposition_table.hpp"

namespace daeguk::engine::omok {

class Search {
 public:
  using Move = Point;

  // `depth` sizes the table.
  Search(Field& field, ThreatSearch& threats, Budget& budget, int depth);

  // As engine::Tree asks.
  Score score_move(Point move, int depth, Score alpha, Score beta);

 private:
  // From here on, depth is in quarters of a move, since an answer to a threat costs less than a whole one.
  Score score_after(Point move, int depth, Score alpha, Score beta, int ply);
  Score score_node(int depth, Score alpha, Score beta, int ply);
  Score score_leaf(int ply);
  Finding<Point> try_moves(MovePicker moves, Pressure pressure, int depth, Score alpha, Score beta, int ply);
  Score estimate() const;

  Field* field_;
  ThreatSearch* threats_;
  Budget* budget_;
  Transpositions<Point> transpositions_;
};

}  // namespace daeguk::engine::omok
