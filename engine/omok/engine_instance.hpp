// Omok's iterative deepening, and the transposition table that it keeps from one move to the next.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/engine.hpp"
#include "engine/omok/search.hpp"

namespace daeguk::engine::omok {

class EngineInstance {
 public:
  // The transposition table is sized for searches of this strength.
  EngineInstance(const SearchConfig& config, const Strength& strength)
      : config_(config), tt_(TranspositionTable<Point>::for_strength(strength)) {}

  // The game is not over.
  SearchResult think(const Game& game, const Strength& strength, StopSignal stop = {});
  // The same search, among the moves that are not `excluded`. None if there is no other.
  std::optional<PrincipalVariation> best_line(const Game& game, const Strength& strength, PointSet excluded,
                                              StopSignal stop);

 private:
  struct Deepened {
    Point move;
    Score score;
    int depth;
  };

  Deepened deepen(Search& search, PointSet moves, int most_depth, const SearchLimits& limits) const;
  std::vector<Point> line_from(PatternBoard board, Point first) const;
  void aspiration_search(Search& search, PointSet moves, int depth, const SearchLimits& limits,
                         std::optional<Search::BestMove>& best) const;

  SearchConfig config_;
  TranspositionTable<Point> tt_;
  RuleSet rule_set_{};  // Of the table's entries.
};

}  // namespace daeguk::engine::omok
