// The native side of wasm.test.mjs, which prints one line of JSON for each game that a level plays against
// itself.
//   native_games            every level under each rule set, limited by nodes
//   native_games POSITIONS  the levels below `master` at their own strength, in that many positions a game
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace daeguk::engine {
namespace {

constexpr int plies = 12;
constexpr std::uint64_t node_limit = 10'000;
constexpr std::uint64_t longest_opening = 24;

struct SelfPlay {
  const rules::GameType& game;
  std::string_view rule_set;
  const Level& level;
  std::uint64_t seed;         // The first search's. It rises by one with each.
  std::uint64_t nodes = 0;    // In place of the level's own limits, unless it is 0.
  std::uint64_t opening = 0;  // Plies that the weakest level plays first, for variety.
};

// Adds the positions that it searched to `searched`.
void print_game(const SelfPlay& play, std::set<std::string>& searched) {
  const Engine& engine = engine_for(play.game);
  const auto table = std::move(*play.game.open({.rules = play.rule_set}));
  const Strength& own = play.level.strength;
  JsonWriter out;
  out.object([&] {
    out.field("game", play.game.name).field("rules", play.rule_set).field("level", play.level.name);
    out.field("seed", play.seed).field("nodes", play.nodes);
    std::string opening;
    for (std::uint64_t ply = 0; ply < play.opening && !table->outcome(); ++ply) {
      const Strength weakest = engine.levels.all.front().strength.limited_to_nodes(node_limit);
      const std::string move = engine.think(*table, weakest, play.seed + ply, {}).move;
      if (table->play(move)) opening += move + ' ';
    }
    out.field("opening", opening).key("searches").array([&] {
      for (int ply = 0; ply < plies && !table->outcome(); ++ply) {
        searched.insert(table->position());
        const Strength strength = play.nodes != 0 ? own.limited_to_nodes(play.nodes) : own;
        const SearchResult result =
            engine.think(*table, strength, play.seed + static_cast<std::uint64_t>(ply), {});
        out.object([&] {
          out.field("move", result.move).field("score", result.score);
          out.field("depth", result.depth).field("nodes", result.nodes);
        });
        if (!table->play(result.move)) return;
      }
    });
  });
  std::cout << out.take() << '\n';
}

void print_limited_games(const rules::GameType& game) {
  std::set<std::string> searched;
  std::uint64_t seed = 0;
  for (const std::string_view rule_set : game.rule_sets) {
    for (const Level& level : levels_of(game).all) {
      print_game({game, rule_set, level, seed += plies, node_limit}, searched);
    }
    const auto grades = levels_of(game).grades;
    for (std::size_t index = 0; index < grades.size(); index += 13)
      print_game({game, rule_set, grades[index], seed += plies}, searched);
  }
}

void print_games_below_master(const rules::GameType& game, std::size_t positions) {
  std::vector<const Level*> levels;
  for (const Level& level : levels_of(game).all) {
    if (!level.deep) levels.push_back(&level);
  }
  std::set<std::string> searched;
  for (std::uint64_t count = 0; searched.size() < positions; ++count) {
    const std::string_view rule_set = game.rule_sets[count / levels.size() % game.rule_sets.size()];
    print_game(
        {game, rule_set, *levels[count % levels.size()], count * plies, 0, count * 5 % longest_opening},
        searched);
  }
}

}  // namespace
}  // namespace daeguk::engine

int main(int argc, char** argv) {
  for (const daeguk::rules::GameType* game : daeguk::rules::games()) {
    if (argc > 1) {
      daeguk::engine::print_games_below_master(*game, std::stoul(argv[1]));
    } else {
      daeguk::engine::print_limited_games(*game);
    }
  }
}
