// The engine's C ABI. It adds to that of shared-rules/wasm/exports.cpp, which opens the tables and plays on
// them. The module's one import is WASI's clock_time_get, for the levels that are limited by time.
#include <cstdint>
#include <string>

#include "engine/engine.hpp"
#include "engine/review.hpp"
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

// For the first side, as a review has it.
void write_evaluation(JsonWriter& out, const rules::OpenTable& open, Score score, Score scale) {
  const Score for_first = open.table->to_move() == Side::first ? score : -score;
  out.field("chances", winning_chances(for_first, scale));
  if (!is_decisive(score)) return out.key("score").decimal(for_first, 2);
  out.key("forced").object([&] {
    out.field("winner", open.game->sides[for_first > 0 ? Side::first : Side::second]);
    out.field("plies", plies_to_end(score)).field("mate", is_mate(score));
  });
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

// An analyser for the table's game and rule set, whose searches will be of up to `nodes`.
DAEGUK_EXPORT(analyser_open) Analyser* analyser_open(const rules::OpenTable* open, std::uint32_t nodes) {
  const auto make = engine_for(*open->game).analysis.new_analyser;
  return make != nullptr ? make(nodes).release() : rules::refuse("this game has no analysis");
}

DAEGUK_EXPORT(analyser_close) void analyser_close(Analyser* analyser) { delete analyser; }

// JSON: up to `count` lines of `nodes` each, best first, with `moves`, `depth` and `evaluation`.
DAEGUK_EXPORT(analyser_lines)
const char* analyser_lines(Analyser* analyser, const rules::OpenTable* open, std::uint32_t nodes,
                           std::uint32_t count) {
  if (open->table->outcome()) return rules::refuse("the game is over");
  const Score scale = engine_for(*open->game).analysis.analyser_scale;
  JsonWriter out;
  out.array([&] {
    for (const PrincipalVariation& line : analyser->best_lines(*open->table, nodes, count)) {
      out.object([&] {
        out.field("depth", line.depth).key("moves").array_of(line.moves);
        out.key("evaluation").object([&] { write_evaluation(out, *open, line.score, scale); });
      });
    }
  });
  return rules::reply(out.take());
}

}  // namespace daeguk::engine
