#include "engine/janggi/engine_instance.hpp"

#include <algorithm>
#include <bit>
#include <utility>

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

Player::Player(const Skill& skill, const Strength& strength)
    : skill_(skill), table_(depth_to_size_for(strength)), experience_(skill.ideas) {}

Player::Decision Player::decide(const Game& game, const Strength& strength, std::uint64_t seed,
                                std::stop_token stop) {
  Budget budget(strength, std::move(stop));
  Search search(game, {}, skill_, table_, experience_, budget);
  Root root(search, budget);
  const auto best = deepen(root, game.legal_moves(), strength, budget, Random(seed));
  return {best.move, best.score, best.depth, budget.nodes()};
}

}  // namespace daeguk::engine::janggi
