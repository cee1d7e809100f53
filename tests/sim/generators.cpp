#include "tests/sim/generators.hpp"

#include <algorithm>
#include <array>

#include "server/analysis/searcher.hpp"
#include "server/core/text.hpp"

namespace daeguk::sim {
namespace {

// Each side plays the first of its moves that is legal.
struct QuickEnding {
  std::string_view game;
  BySide<std::string_view> moves;
  std::string_view position;  // A start from which these moves end the game sooner.
};

constexpr std::array<QuickEnding, 4> quick_endings{{
    {"janggi", {{"b1b10 pass", "i7i6 pass"}}, "4k4/R8/9/8p/9/9/9/9/9/1R1K5 b - - 0 1"},
    {"omok",
     {{"h8 h9 h10 h11 h12", "a1 a2 a3 a4 a5"}},
     "15/15/15/15/7x7/7x7/7x7/7x7/15/15/15/15/o14/o14/o14 w"},
    {"alkkagi",
     {{"0:0,-20000 1:0,-20000 2:0,-20000 3:0,-20000 4:0,-20000 5:0,-20000 6:0,-20000",
       "0:0,20000 1:0,20000 2:0,20000 3:0,20000 4:0,20000 5:0,20000 6:0,20000"}}},
    {"reverse-chess", {{"g8f6 f6g8", "g1f3 f3g1"}}},
}};

constexpr std::array<std::string_view, 6> clocks{R"({"main":1.5})",
                                                 R"({"main":3,"increment":0.25})",
                                                 R"({"main":0.5,"byoyomi":0.75,"periods":2})",
                                                 R"({"main":10})",
                                                 "null",
                                                 R"({"days":1})"};

const QuickEnding* quick_ending_of(const rules::GameType& game) {
  const auto* found = std::ranges::find(quick_endings, game.name, &QuickEnding::game);
  return found == quick_endings.end() ? nullptr : found;
}

std::string json_member(std::string_view key, std::string_view text) {
  return std::string(R"(,")").append(key).append(R"(":")").append(text) + '"';
}

std::string_view random_casual(Random& random) { return random.chance(15) ? R"(,"casual":true)" : ""; }

}  // namespace

std::string random_terms(Random& random) {
  const rules::GameType& game = *random.pick(rules::games());
  const std::string_view opponent = random.pick(std::array{"friend", "friend", "friend", "ai", "ai", "self"});
  std::string terms = json_member("game", game.name) + json_member("opponent", opponent);
  terms += json_member("rules", random.pick(game.rule_sets));
  terms.append(R"(,"clock":)").append(random.pick(clocks));
  const engine::Levels& levels = engine::levels_of(game);
  const bool graded = opponent == "ai" && !levels.grades.empty() && random.chance(30);
  if (opponent == "ai") terms += json_member("level", random.pick(graded ? levels.grades : levels.all).name);
  if (random.chance(30)) terms += R"(,"public":true)";
  terms += random_casual(random);
  if (random.chance(50)) terms += R"(,"exclusive":true)";
  const QuickEnding* ending = quick_ending_of(game);
  if (ending != nullptr && !ending->position.empty() && random.chance(35))
    return terms + json_member("position", ending->position);
  if (!game.handicaps.empty() && random.chance(10))
    terms += json_member("handicap", random.pick(game.handicaps));
  return terms + random_setup(game, random);
}

std::string random_seek(Random& random) {
  // Few kinds, so that seekers meet.
  const rules::GameType& game = *random.pick(rules::games().first(2));
  return json_member("game", game.name)
             .append(R"(,"clock":)")
             .append(clocks[1])
             .append(random_casual(random)) +
         random_setup(game, random);
}

std::string random_tournament(Random& random) {
  const rules::GameType& game = *random.pick(rules::games());
  const std::string_view rule_set = random.pick(game.rule_sets);
  std::string terms =
      json_member("name", "Cup") + json_member("game", game.name) + json_member("rules", rule_set);
  terms += json_member("format", random.chance(60) ? "swiss" : "round-robin");
  if (game.has_point_wins && !game.is_drawable(rule_set) && random.chance(50))
    terms += json_member("scoring", "federation");
  // With a clock, every match ends by itself.
  terms.append(R"(,"clock":)").append(random.pick(std::span(clocks).first(3)));
  terms.append(R"(,"no_show":)").append(random.pick(std::array{"0.8", "2"}));
  if (random.chance(60)) terms += R"(,"pause":0.2)";
  if (random.chance(50)) terms += R"(,"rounds":4)";
  return terms;
}

std::string random_setup(const rules::GameType& game, Random& random) {
  if (game.setups.empty() || random.chance(40)) return "";
  return json_member("setup", random.chance(50) ? "choose" : random.pick(game.setups));
}

std::string random_move(const rules::GameType& game, const rules::Table& table, Random& random) {
  if (const QuickEnding* ending = quick_ending_of(game); ending != nullptr && random.chance(92)) {
    for (const std::string_view text : split(ending->moves[table.to_move()], ' ')) {
      if (const auto move = table.check(text)) return *move;
    }
  }
  return *table.check(table.random_move(random));
}

}  // namespace daeguk::sim
