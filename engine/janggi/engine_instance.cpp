#include "engine/janggi/engine_instance.hpp"

#include <algorithm>
#include <bit>

#include "engine/janggi/search/root.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::janggi {
namespace {

// The depth for which a table has about a slot for each node.
int depth_to_size_for(const Strength& strength) {
  if (!strength.nodes) return strength.depth;
  return std::min(strength.depth, static_cast<int>(std::bit_width(*strength.nodes)) / 2 - 1);
}

}  // namespace

EngineInstance::EngineInstance(const SearchConfig& config, const Strength& strength)
    : config_(config), tt_(depth_to_size_for(strength)), thread_data_(config.features) {}

EngineInstance::BestMove EngineInstance::think(const Game& game, const Strength& strength, std::uint64_t seed,
                                               StopSignal stop) {
  SearchLimits limits(strength, stop);
  Search search(game, {}, config_, tt_, thread_data_, limits);
  Root root(search, limits);
  const auto best = iterative_deepening(root, game.legal_moves(), strength, limits, Random(seed));
  return {best.move, best.score, best.depth, limits.nodes()};
}

}  // namespace daeguk::engine::janggi
