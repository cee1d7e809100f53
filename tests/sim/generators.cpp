#include "tests/sim/generators.hpp"

#include <algorithm>
#include <array>

#include "server/analysis/searcher.hpp"
#include "server/core/text.hpp"
#include "tests/sim/environment/scheduler.hpp"

namespace daeguk::sim {
namespace {

// Each side plays the first of its moves that is legal.
struct Shortcut {
  std::string_view game;
  BySide<std::string_view> moves;
  std::string_view position;  // Where they end the game sooner still.
};

constexpr std::array<Shortcut, 4> shortcuts{{
    {"janggi", {{"b1b10 pass", "i7i6 pass"}}, "4k4/R8/9/8p/9/9/9/9/9/1R1K5 b - - 0 1"},
    {"omok",
     {{"h8 h9 h10 h11 h12", "a1 a2 a3 a4 a5"}},
     "15/15/15/15/7x7/7x7/7x7/7x7/15/15/15/15/o14/o14/o14 w"},
    {"alkkagi",
     {{"0:0,-20000 1:0,-20000 2:0,-20000 3:0,-20000 4:0,-20000 5:0,-20000 6:0,-20000",
       "0:0,20000 1:0,20000 2:0,20000 3:0,20000 4:0,20000 5:0,20000 6:0,20000"}}},
    {"reverse-chess", {{"g8f6 f6g8", "g1f3 f3g1"}}},
}};

constexpr std::array<std::string_view, 5> clocks{R"({"main":1.5})", R"({"main":3,"increment":0.25})",
                                                 R"({"main":0.5,"byoyomi":0.75,"periods":2})",
                                                 R"({"main":10})", "null"};

const Shortcut* shortcut_of(const rules::GameType& game) {
  const auto* found = std::ranges::find(shortcuts, game.name, &Shortcut::game);
  return found == shortcuts.end() ? nullptr : found;
}

std::string member(std::string_view key, std::string_view text) {
  return std::string(R"(,")").append(key).append(R"(":")").append(text) + '"';
}

}  // namespace

std::string any_terms(Random& luck) {
  const rules::GameType& game = *luck.pick(rules::games());
  const std::string_view opponent = luck.pick(std::array{"friend", "friend", "friend", "ai", "ai", "self"});
  std::string terms = member("game", game.name) + member("opponent", opponent);
  terms += member("rules", luck.pick(game.rule_sets));
  terms.append(R"(,"clock":)").append(luck.pick(clocks));
  if (opponent == "ai") terms += member("level", luck.pick(engine::levels_of(game).all).name);
  if (luck.chance(30)) terms += R"(,"public":true)";
  const Shortcut* shortcut = shortcut_of(game);
  if (shortcut != nullptr && !shortcut->position.empty() && luck.chance(35))
    return terms + member("position", shortcut->position);
  if (!game.handicaps.empty() && luck.chance(10)) terms += member("handicap", luck.pick(game.handicaps));
  return terms + any_setup(game, luck);
}

std::string any_seek(Random& luck) {
  // Few kinds, so that seekers meet.
  const rules::GameType& game = *luck.pick(rules::games().first(2));
  return member("game", game.name).append(R"(,"clock":)").append(clocks[1]) + any_setup(game, luck);
}

std::string any_setup(const rules::GameType& game, Random& luck) {
  if (game.setups.empty() || luck.chance(40)) return "";
  return member("setup", luck.chance(50) ? "choose" : luck.pick(game.setups));
}

std::string any_move(const rules::GameType& game, const rules::Table& table, Random& luck) {
  if (const Shortcut* shortcut = shortcut_of(game); shortcut != nullptr && luck.chance(92)) {
    for (const std::string_view text : split(shortcut->moves[table.to_move()], ' ')) {
      if (const auto move = table.check(text)) return *move;
    }
  }
  return *table.check(table.random_move(luck));
}

}  // namespace daeguk::sim
