// The engine's C ABI. It adds to that of shared-rules/wasm/exports.cpp, which opens the tables and plays on
// them. The module's one import is WASI's clock_time_get, for the levels that are limited by time.
#include <cstdint>
#include <string>

#include "engine/engine.hpp"
#include "shared-rules/wasm/abi.hpp"

namespace daeguk::engine {
namespace {

const char* think_as_json(const rules::OpenTable& open, const Strength& strength, std::uint64_t seed,
                          bool hint = false) {
  if (open.table->outcome()) return rules::refuse("the game is over");
  const Engine& engine = engine_for(*open.game);
  const SearchResult result =
      hint ? engine.hint(*open.table, strength, seed, {}) : engine.think(*open.table, strength, seed, {});
  JsonWriter out;
  out.object([&] {
    out.field("move", result.move).field("score", result.score);
    out.field("depth", result.depth).field("nodes", result.nodes);
    if (strength.skill) out.field("thinking_ms", result.thinking_time.count());
    if (hint) write_explanation(out, result.explanation);
  });
  return rules::reply(out.take());
}

}  // namespace

// JSON: `move`, `score`, `depth`, `nodes`, and for a grade `thinking_ms`. Unless it is 0, `nodes` replaces
// the level's node and time limits, and a seed then gives the same move on every machine.
DAEGUK_EXPORT(engine_think)
const char* engine_think(const rules::OpenTable* open, const char* level_name, std::uint64_t seed,
                         std::uint32_t nodes) {
  const Level* level = levels_of(*open->game).find(level_name);
  if (level == nullptr) return rules::refuse(std::string("there is no level called ") + level_name);
  return think_as_json(*open, nodes != 0 ? level->strength.limited_to_nodes(nodes) : level->strength, seed);
}

// The same, for the search that gives a hint, with its `explanation`.
DAEGUK_EXPORT(engine_hint) const char* engine_hint(const rules::OpenTable* open, std::uint64_t seed) {
  const Levels& levels = levels_of(*open->game);
  return think_as_json(*open, levels.hints->strength.within(levels.hint_time), seed, true);
}

}  // namespace daeguk::engine
