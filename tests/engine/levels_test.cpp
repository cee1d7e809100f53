// What every level of every game owes its players.
#include <ostream>
#include <set>
#include <stop_token>

#include <doctest/doctest.h>

#include "engine/engine.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine {
namespace {

using namespace std::chrono_literals;

void for_each_engine(const auto& check) {
  for (const rules::GameType* game : rules::games()) check(engine_for(*game), std::move(*game->open({})));
}

TEST_CASE("a game's levels are found by name, and only a deep one depends on the clock") {
  for (const rules::GameType* game : rules::games()) {
    const Levels& all = levels_of(*game);
    CHECK(all.find("nobody") == nullptr);
    for (const Level& level : all.all) {
      CHECK(all.find(level.name) == &level);
      CHECK(level.strength.time.has_value() == level.deep);
      CHECK(level.strength.nodes.has_value() != level.deep);
    }
  }
}

TEST_CASE("below the deep levels, a position, level and seed give one move, whatever was searched between") {
  for_each_engine([](const Engine& engine, const auto& table) {
    for (const Level& level : engine.levels.all) {
      if (level.deep) continue;
      const SearchResult first = engine.think(*table, level.strength, 7, {});
      engine.think(*table, {.depth = 3}, 8, {});
      const SearchResult again = engine.think(*table, level.strength, 7, {});
      CHECK(again.move == first.move);
      CHECK(again.nodes == first.nodes);
    }
  });
}

TEST_CASE("the seed varies the weakest level's moves") {
  for_each_engine([](const Engine& engine, const auto& table) {
    std::set<std::string> moves;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      moves.insert(engine.think(*table, engine.levels.all.front().strength, seed, {}).move);
    }
    CHECK(moves.size() > 1);
  });
}

TEST_CASE("a search with no nodes, no time or a stop still gives a legal move") {
  for_each_engine([](const Engine& engine, const auto& table) {
    const std::stop_source stopped;
    stopped.request_stop();
    for (const SearchResult& choice :
         {engine.think(*table, {.nodes = 1}, 0, {}), engine.think(*table, {.time = 0ms}, 0, {}),
          engine.think(*table, {.time = -5ms}, 0, {}), engine.think(*table, {}, 0, stopped)}) {
      CHECK(table->check(choice.move));
      CHECK(choice.nodes < 5000);
    }
  });
}

TEST_CASE("whole games stay legal and within their node limits under every rule set") {
  for (const rules::GameType* game : rules::games()) {
    const Engine& engine = engine_for(*game);
    for (const std::string_view rule_set : game->rule_sets) {
      const auto table = std::move(*game->open({.rules = rule_set}));
      for (Random random(1); !table->outcome();) {
        const SearchResult choice = engine.think(*table, {.depth = 4, .nodes = 1500}, random.next(), {});
        CHECK(choice.nodes <= 1500 + max_ply);
        const std::string move = random.chance(30) ? engine.greedy_move(*table, random.next()) : choice.move;
        REQUIRE(table->check(move));
        REQUIRE(table->play(move));
      }
    }
  }
}

}  // namespace
}  // namespace daeguk::engine
