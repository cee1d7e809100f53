#include "server/app/tools/bench_levels.hpp"

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>

#include "engine/engine.hpp"
#include "server/app/tools/game_arguments.hpp"

namespace daeguk::app {
namespace {

// The first moves of a few games against itself, when the board is fullest.
constexpr int timed_games = 5;
constexpr int timed_moves_a_game = 4;

void time_level(const engine::Engine& engine, const engine::Level& level) {
  std::uint64_t moves = 0;
  std::uint64_t most_nodes = 0;
  double total_ms = 0;
  double worst_ms = 0;
  for (int game = 0; game < timed_games; ++game) {
    const auto table = open_table(*engine.game, {});
    for (int made = 0; made < timed_moves_a_game && !table->outcome(); ++made) {
      const std::clock_t start = std::clock();
      const engine::SearchResult choice = engine.think(*table, level.strength, ++moves, {});
      const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      total_ms += ms;
      worst_ms = std::max(worst_ms, ms);
      most_nodes = std::max(most_nodes, choice.nodes);
      if (!table->play(choice.move))
        throw std::logic_error("the AI chose the impossible move " + choice.move);
    }
  }
  std::cout << std::left << std::setw(14) << level.name << std::right << std::fixed << std::setprecision(1)
            << std::setw(9) << total_ms / static_cast<double>(moves) << std::setw(10) << worst_ms
            << std::setw(12) << most_nodes << '\n'
            << std::flush;
}

}  // namespace

void bench_levels(const std::string& game) {
  const engine::Engine& engine = engine::engine_for(game_named(game));
  std::cout << "level           mean ms  worst ms  most nodes\n";
  for (const engine::Level& level : engine.levels.all) time_level(engine, level);
  for (const engine::Level& level : engine.levels.grades) time_level(engine, level);
}

}  // namespace daeguk::app
