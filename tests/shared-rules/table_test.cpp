// What every game in the registry owes the server, checked in seeded random play.
#include "shared-rules/table.hpp"

#include <ostream>

#include <doctest/doctest.h>

#include "shared-rules/random.hpp"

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

void check_round_trip(const GameType& game, std::string_view rule_set, const Table& table) {
  const std::string position = table.position();
  const auto reopened = game.open({.rules = rule_set, .position = position});
  REQUIRE_MESSAGE(reopened, position);
  CHECK((*reopened)->position() == position);
  CHECK((*reopened)->legal_moves() == table.legal_moves());
}

void play_out_and_back(const GameType& game, std::string_view rule_set, Random random) {
  const auto table = std::move(*game.open({.rules = rule_set}));
  std::vector<std::string> snapshots;
  while (!table->outcome()) {
    check_round_trip(game, rule_set, *table);
    snapshots.push_back(snapshot(*table));
    const std::string move = random.pick(*table->legal_moves());
    REQUIRE(table->check(move));
    CHECK(*table->check(move) == move);
    REQUIRE(table->play(move));
  }
  const auto copy = table->clone();
  const std::string end = snapshot(*table);
  for (; !snapshots.empty(); snapshots.pop_back()) {
    table->undo();
    CHECK(snapshot(*table) == snapshots.back());
  }
  CHECK(snapshot(*copy) == end);
}

TEST_CASE("every game ends, its positions read back, undo restores them, and a clone stands apart") {
  for (const GameType* game : games()) {
    for (const std::string_view rule_set : game->rule_sets) {
      for (std::uint64_t seed = 0; seed < 4; ++seed) play_out_and_back(*game, rule_set, Random(seed));
    }
  }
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
