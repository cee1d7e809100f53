// Reverse chess's iterative deepening and pondering, and what it keeps from one turn to the next.
#pragma once

#include <cstdint>

#include "engine/engine.hpp"
#include "engine/reverse_chess/search.hpp"
#include "engine/search/iterative_deepening.hpp"
#include "engine/search/stop_signal.hpp"

namespace daeguk::engine::reverse_chess {

class EngineInstance final : public EngineSession {
 public:
  // `depth` sizes the transposition table.
  explicit EngineInstance(int depth, SearchFeatures features = {})
      : depth_(depth), features_(features), tt_(depth) {}

  SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                     StopSignal stop) override;
  void ponder(const rules::Table& table, const Strength& strength, StopSignal stop) override;

  // The depth from which the next turn will go one step at a time.
  int first_depth() const { return first_depth_; }

 private:
  struct Iteration {
    RootMove<Move> best;
    int depth_finished = 0;
  };

  Iteration iterative_deepening(const Game& game, const Strength& strength, SearchLimits& limits,
                                Random random);

  int depth_;
  SearchFeatures features_;
  TwoTierTable tt_;
  int first_depth_ = 1;
};

}  // namespace daeguk::engine::reverse_chess
