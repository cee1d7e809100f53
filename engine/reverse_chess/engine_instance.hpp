// The root of reverse chess's search, and what it carries from one turn to the next.
#pragma once

#include <cstdint>
#include <stop_token>

#include "engine/engine.hpp"
#include "engine/reverse_chess/search.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::reverse_chess {

class Player final : public EngineSession {
 public:
  // `depth` sizes the table.
  explicit Player(int depth, Ideas ideas = {}) : depth_(depth), ideas_(ideas), memory_(depth) {}

  Choice think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
               std::stop_token stop) override;
  void ponder(const rules::Table& table, const Strength& strength, std::stop_token stop) override;

  // The depth from which the next turn will go one step at a time.
  int first_depth() const { return first_depth_; }

 private:
  struct Verdict {
    Candidate<Move> best;
    int depth_finished = 0;
  };

  Verdict deepen(const Game& game, const Strength& strength, Budget& budget, Random random);

  int depth_;
  Ideas ideas_;
  Memory memory_;
  int first_depth_ = 1;
};

}  // namespace daeguk::engine::reverse_chess
