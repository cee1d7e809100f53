#include "engine/janggi/engine_instance.hpp"

#include "engine/janggi/search/root.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::janggi {

EngineInstance::EngineInstance(const SearchConfig& config, const Strength& strength)
    : config_(config), tt_(TranspositionTable<Move>::for_strength(strength)), thread_data_(config.features) {}

EngineInstance::BestMove EngineInstance::think(const Game& game, const Strength& strength, std::uint64_t seed,
                                               StopSignal stop) {
  SearchLimits limits(strength, stop);
  Search search(game, {}, config_, tt_, thread_data_, limits);
  Root root(search, limits);
  const auto best = iterative_deepening(root, game.legal_moves(), strength, limits, Random(seed));
  return {best.move, best.score, best.depth, limits.nodes()};
}

}  // namespace daeguk::engine::janggi
