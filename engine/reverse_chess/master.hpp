// Reverse chess's master: iterative deepening over the selective search, and what it keeps between turns.
#pragma once

#include <functional>
#include <vector>

#include "engine/engine.hpp"
#include "engine/reverse_chess/selective_search.hpp"
#include "engine/search/search_info.hpp"

namespace daeguk::engine::reverse_chess {

class Master final : public EngineSession {
 public:
  using Report = std::function<void(const SearchInfo<Move>&)>;

  explicit Master(TwoTierTable tt, const SearchParameters& parameters = {})
      : parameters_(parameters), tt_(std::move(tt)) {}

  SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                     StopSignal stop) override;
  void ponder(const rules::Table& table, const Strength& strength, StopSignal stop) override;

  void clear() {
    tt_.clear();
    history_ = {};
  }

  // Chooses among `moves`, which are legal and at least one. `report` is called after each iteration. The
  // result has one line, which is a bare move at depth 0 if there was no time to score any.
  SearchInfo<Move> search(const Game& game, const std::vector<Move>& moves, const Strength& strength,
                          std::uint64_t seed, StopSignal stop, const Report& report = {});

 private:
  SearchParameters parameters_;
  TwoTierTable tt_;
  History history_;
};

}  // namespace daeguk::engine::reverse_chess
