#include "server/app/tools/calibrate.hpp"

#include <functional>
#include <iostream>
#include <vector>

#include <unistd.h>

#include "engine/engine.hpp"
#include "server/app/tools/game_arguments.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::app {
namespace {

constexpr int opening_moves = 4;
constexpr std::size_t grades_apart = 3;
constexpr engine::TargetScore against_lower_grade{0.65, 0.9, "65 to 90 %"};
constexpr engine::TargetScore against_equal{0.35, 0.65, "about half"};

struct Contestant {
  std::string_view name;
  std::function<std::string(const rules::Table&, std::uint64_t seed)> move;
};

struct LadderStep {
  Contestant upper;
  Contestant lower;
  engine::TargetScore target;
};

Contestant contestant_at(const engine::Engine& engine, const engine::Level& level,
                         const CalibrateOptions& options) {
  engine::Strength strength = level.strength;
  if (strength.time && options.deep_ms != 0) strength.time = std::chrono::milliseconds(options.deep_ms);
  if (strength.time && options.deep_nodes != 0) strength = strength.limited_to_nodes(options.deep_nodes);
  return {level.name, [&engine, strength](const rules::Table& table, std::uint64_t seed) {
            return engine.think(table, strength, seed, {}).move;
          }};
}

std::vector<LadderStep> ladder_steps(const engine::Engine& engine, const CalibrateOptions& options) {
  std::vector<LadderStep> steps;
  Contestant lower{"greedy", engine.greedy_move};
  engine::TargetScore target = engine.calibration.against_greedy;
  for (const engine::Level& level : engine.levels.all) {
    if (!level.on_ladder) continue;
    steps.push_back({contestant_at(engine, level, options), lower, target});
    lower = steps.back().upper;
    target = engine.calibration.against_level_below;
  }
  return steps;
}

// The lowest grade is to be as strong as the ladder's first level.
std::vector<LadderStep> grade_steps(const engine::Engine& engine, const CalibrateOptions& options) {
  const auto grades = engine.levels.grades;
  if (grades.empty()) throw std::invalid_argument(std::string(engine.game->name) + " has no grades");
  const auto at = [&](const engine::Level& level) { return contestant_at(engine, level, options); };
  std::vector<LadderStep> steps{{at(grades.front()), at(engine.levels.all.front()), against_equal}};
  for (std::size_t upper = grades_apart; upper < grades.size(); ++upper)
    steps.push_back({at(grades[upper]), at(grades[upper - grades_apart]), against_lower_grade});
  return steps;
}

std::vector<LadderStep> steps_to_play(const engine::Engine& engine, const CalibrateOptions& options) {
  std::vector<LadderStep> steps = (options.grades ? grade_steps : ladder_steps)(engine, options);
  std::string names;
  for (const LadderStep& step : steps) (names += ' ') += step.upper.name;
  std::erase_if(steps, [&](const LadderStep& step) {
    return !options.level.empty() && options.level != step.upper.name;
  });
  if (steps.empty()) throw std::invalid_argument("the level must be one of:" + names);
  return steps;
}

void play_checked(rules::Table& table, const std::string& move) {
  if (!table.check(move) || !table.play(move)) {
    throw std::logic_error("the AI chose the illegal move " + move + " in " + table.position());
  }
}

// Random set-ups and a few random moves, drawn again in the rare case that they end the game. Grades vary
// their own openings.
std::unique_ptr<rules::Table> random_opening(const engine::Engine& engine, const CalibrateOptions& options,
                                             Random& random) {
  const rules::GameType& game = *engine.game;
  while (true) {
    rules::Start start{.rules = options.rules};
    if (!game.setups.empty()) start.setups = {{random.pick(game.setups), random.pick(game.setups)}};
    auto table = open_table(game, start);
    for (int made = 0; !options.grades && made < opening_moves && !table->outcome(); ++made) {
      const auto opening_move = engine.calibration.opening_move;
      play_checked(
          *table, opening_move != nullptr ? opening_move(*table, random.next()) : table->random_move(random));
    }
    if (!table->outcome()) return table;
  }
}

std::optional<Side> winner_of(const LadderStep& step, Side upper_side, const rules::Table& opening,
                              Random random) {
  const auto table = opening.clone();
  while (!table->outcome()) {
    const Contestant& mover = table->to_move() == upper_side ? step.upper : step.lower;
    play_checked(*table, mover.move(*table, random.next()));
  }
  return table->outcome()->winner;
}

// Prints the step's result, and returns whether it met its target.
bool play_step(const engine::Engine& engine, const LadderStep& step, const CalibrateOptions& options) {
  const std::string title = std::string(step.upper.name) + " v " + std::string(step.lower.name) + ": won ";
  const bool terminal = isatty(STDERR_FILENO) == 1;
  Random random(options.seed);
  int wins = 0;
  int draws = 0;
  for (int played = 0; played < options.games;) {
    const auto opening = random_opening(engine, options, random);
    for (const Side side : both_sides) {
      const auto winner = winner_of(step, side, *opening, Random(random.next()));
      wins += winner == side ? 1 : 0;
      draws += winner ? 0 : 1;
      ++played;
    }
    std::cerr << title << wins << " of " << played << " so far" << (terminal ? '\r' : '\n');
  }
  if (terminal) std::cerr << "\x1b[K";  // Wipes the progress line.

  const double share = (wins + draws / 2.0) / options.games;
  const bool met = share >= step.target.least && share <= step.target.most;
  std::cout << title << wins << " of " << options.games;
  if (draws > 0) std::cout << " and drew " << draws;
  std::cout << "; the aim of " << step.target.text << " is " << (met ? "met" : "missed") << '\n'
            << std::flush;
  return met;
}

}  // namespace

int run_calibrate(const CalibrateOptions& options) {
  const engine::Engine& engine = engine::engine_for(game_named(options.game));
  if (options.games <= 0 || options.games % 2 != 0) {
    throw std::invalid_argument("games are played in pairs, so their number must be even and above 0");
  }
  bool all_met = true;
  for (const LadderStep& step : steps_to_play(engine, options)) {
    all_met = play_step(engine, step, options) && all_met;
  }
  return all_met ? 0 : 1;
}

}  // namespace daeguk::app
