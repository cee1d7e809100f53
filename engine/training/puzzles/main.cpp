// The command line of the tool that makes the shipped puzzles. docs/contributors/training.md is its manual.
#include <iostream>
#include <set>
#include <stdexcept>

#include "engine/puzzles/miner.hpp"
#include "engine/training/arguments.hpp"
#include "engine/training/files.hpp"
#include "engine/training/jobs.hpp"

namespace daeguk::puzzle_training {
namespace {

using namespace daeguk::training;
using engine::puzzles::Puzzle;

constexpr std::string_view usage =
    "puzzle_miner mine GAME LEVEL... [--games 1000] [--seed 1] [--threads N]\n"
    "puzzle_miner verify FILE [--nodes 4000] [--threads N]\n";

// Between two of one level, from random set-ups or a few random stones.
engine::GameLine self_play(const engine::Engine& engine, const engine::Level& level, std::uint64_t seed) {
  const rules::GameType& game = *engine.game;
  Random random(seed);
  rules::Start start{.rules = game.rule_sets.front()};
  for (const Side side : both_sides) {
    if (!game.setups.empty()) start.setups[side] = random.pick(game.setups);
  }
  const auto table = std::move(*game.open(start));
  engine::GameLine line{&game, std::string(start.rules), table->position()};
  const std::size_t random_plies = engine.calibration.opening_move != nullptr ? 4 : 0;
  // In a game of material, a side that is far ahead has more than one way to win, and so no puzzle.
  const engine::PuzzleTraits& traits = *engine.analysis.puzzles;
  const auto lopsided = [&] {
    return traits.material != nullptr && traits.material(*table) > 3 * traits.winning;
  };
  while (!table->outcome() && !lopsided()) {
    line.moves.push_back(line.moves.size() < random_plies
                             ? engine.calibration.opening_move(*table, random.next())
                             : engine.think(*table, level.strength, random.next(), {}).move);
    if (!table->play(line.moves.back())) throw std::logic_error("the AI's move cannot be played");
  }
  return line;
}

void mine(const Arguments& arguments) {
  const rules::GameType* game = rules::find_game(arguments.words[0]);
  if (game == nullptr || engine::engine_for(*game).analysis.puzzles == nullptr)
    throw std::invalid_argument("there are no puzzles of " + arguments.words[0]);
  const engine::Engine& engine = engine::engine_for(*game);
  std::vector<const engine::Level*> levels;
  for (const std::string& name : std::span(arguments.words).subspan(1)) {
    if (levels.emplace_back(engine.levels.find(name)) == nullptr)
      throw std::invalid_argument("a level is one of " + engine.levels.names());
  }
  std::set<std::string> positions;
  run_in_order(arguments["games"], arguments["threads"], [&](int index) {
    const auto line = self_play(engine, *levels[index % levels.size()], arguments.seed_of(index));
    return [&, found = engine::puzzles::mine(line)] {
      for (const Puzzle& puzzle : found) {
        if (positions.insert(puzzle.position).second) std::cout << to_row(puzzle) << '\n' << std::flush;
      }
    };
  });
}

// Writes those that are sound.
void verify(const Arguments& arguments) {
  const auto puzzles = engine::puzzles::parse_rows(read_file(arguments.words[0]));
  if (!puzzles) throw std::invalid_argument(arguments.words[0] + " has a line that is no puzzle");
  std::size_t sound = 0;
  run_in_order(static_cast<int>(puzzles->size()), arguments["threads"], [&](int index) {
    return [&, index, confirmed = is_sound((*puzzles)[index], arguments.nodes())] {
      sound += confirmed ? 1 : 0;
      if (confirmed) std::cout << to_row((*puzzles)[index]) << '\n' << std::flush;
    };
  });
  std::cerr << sound << " of " << puzzles->size() << " are sound\n";
}

constexpr auto commands = std::to_array<Command>({{"mine", 2, 30, mine}, {"verify", 1, 1, verify}});

}  // namespace
}  // namespace daeguk::puzzle_training

int main(int argc, char** argv) {
  using namespace daeguk::puzzle_training;
  return run_trainer({argv, static_cast<std::size_t>(argc)}, commands, usage);
}
