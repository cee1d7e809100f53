// What every game in the registry does with bad input. Its random play is in tests/games.
#include "shared-rules/table.hpp"

#include <ostream>

#include <doctest/doctest.h>

namespace daeguk::rules {
namespace {

std::string snapshot(const Table& table) {
  JsonWriter out;
  out.object([&] {
    out.field("position", table.position()).field("check", table.in_check());
    out.field("over", table.outcome().has_value());
    table.describe_state(out);
  });
  return out.take();
}

TEST_CASE("a table is unchanged by text that is no move, and by an undo with nothing to undo") {
  for (const GameType* game : games()) {
    const auto table = std::move(*game->open({}));
    const std::string before = snapshot(*table);
    for (const std::string& text : {std::string(), std::string("\xff\0?", 3), std::string(70'000, 'a')}) {
      REQUIRE_FALSE(table->check(text));
      CHECK(table->check(text).error().why.size() < 100);
      CHECK_FALSE(table->play(text));
    }
    table->undo();
    CHECK(snapshot(*table) == before);
  }
}

TEST_CASE("games are found by name, and refuse a rule set or set-up that they do not have") {
  CHECK(find_game("go") == nullptr);
  for (const GameType* game : games()) {
    CHECK(find_game(game->name) == game);
    CHECK_FALSE(game->open({.rules = "house"}));
    CHECK_FALSE(game->open({.setups = {{"", "nnnn"}}}));
  }
}

}  // namespace
}  // namespace daeguk::rules
