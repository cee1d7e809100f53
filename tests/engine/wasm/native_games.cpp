// The native side of wasm.test.mjs: each level of each game plays itself under each rule set, limited by
// nodes. Prints one line of JSON for each such game.
#include <iostream>

#include "engine/engine.hpp"

namespace daeguk::engine {
namespace {

constexpr int plies = 12;
constexpr std::uint64_t nodes = 10'000;

// `seed` is the first search's, and rises by one with each.
void write_searches(JsonWriter& out, const Engine& engine, rules::Table& table, const Level& level,
                    std::uint64_t seed) {
  for (int ply = 0; ply < plies && !table.outcome(); ++ply) {
    const SearchResult result = engine.think(table, level.strength.limited_to_nodes(nodes), seed++, {});
    out.object([&] {
      out.field("move", result.move).field("score", result.score);
      out.field("depth", result.depth).field("nodes", result.nodes);
    });
    if (!table.play(result.move)) return;
  }
}

void print_games(const rules::GameType& game) {
  const Engine& engine = engine_for(game);
  std::uint64_t seed = 0;
  for (const std::string_view rule_set : game.rule_sets) {
    for (const Level& level : engine.levels.all) {
      const auto table = std::move(*game.open({.rules = rule_set}));
      seed += plies;
      JsonWriter out;
      out.object([&] {
        out.field("game", game.name).field("rules", rule_set).field("level", level.name);
        out.field("seed", seed).field("nodes", nodes);
        out.key("searches").array([&] { write_searches(out, engine, *table, level, seed); });
      });
      std::cout << out.take() << '\n';
    }
  }
}

}  // namespace
}  // namespace daeguk::engine

int main() {
  for (const daeguk::rules::GameType* game : daeguk::rules::games()) daeguk::engine::print_games(*game);
}
