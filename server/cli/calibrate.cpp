#include "server/cli/calibrate.hpp"

#include <functional>
#include <iostream>
#include <vector>

#include <unistd.h>

#include "server/ai/engine.hpp"
#include "server/cli/open_game.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::cli {
namespace {

constexpr int opening_moves = 4;

// The share of games that a level should win.
struct Aim {
  double least;
  double most;
  std::string_view text;
};

constexpr Aim against_greedy{0.65, 0.85, "about 3 in 4"};
constexpr Aim against_level_below{0.875, 1.0, "at least 7 in 8"};

struct Contestant {
  std::string_view name;
  std::function<std::string(const rules::Table&, std::uint64_t seed)> move;
};

struct LadderStep {
  Contestant upper;
  Contestant lower;
  Aim aim;
};

Contestant contestant_at(const ai::Engine& engine, const ai::Level& level, std::uint64_t deep_nodes) {
  ai::Strength strength = level.strength;
  if (strength.time && deep_nodes != 0) {
    strength.time.reset();
    strength.nodes = deep_nodes;
  }
  return {level.name, [&engine, strength](const rules::Table& table, std::uint64_t seed) {
            return engine.think(table, strength, seed, {}).move;
          }};
}

std::vector<LadderStep> steps_to_play(const ai::Engine& engine, const CalibrateOptions& options) {
  std::vector<LadderStep> steps;
  std::string names;
  Contestant lower{"greedy", engine.greedy_move};
  Aim aim = against_greedy;
  for (const ai::Level& level : engine.roster.levels) {
    if (!level.on_ladder) continue;
    Contestant upper = contestant_at(engine, level, options.deep_nodes);
    if (options.level.empty() || options.level == level.name) steps.push_back({upper, lower, aim});
    (names += ' ') += level.name;
    lower = std::move(upper);
    aim = against_level_below;
  }
  if (steps.empty()) throw std::invalid_argument("the level must be one of:" + names);
  return steps;
}

void play_checked(rules::Table& table, const std::string& move) {
  if (!table.check(move) || !table.play(move)) {
    throw std::logic_error("the AI chose the illegal move " + move + " in " + table.position());
  }
}

// Random set-ups and a few random moves, drawn again in the rare case that they end the game.
std::unique_ptr<rules::Table> random_opening(const rules::GameType& game, std::string_view rule_set,
                                             Random& random) {
  while (true) {
    rules::Start start{.rules = rule_set};
    if (!game.setups.empty()) start.setups = {{random.pick(game.setups), random.pick(game.setups)}};
    auto table = open_table(game, start);
    for (int made = 0; made < opening_moves && !table->outcome(); ++made) {
      if (const auto moves = table->legal_moves()) play_checked(*table, random.pick(*moves));
    }
    if (!table->outcome()) return table;
  }
}

bool upper_wins(const LadderStep& step, Side upper_side, const rules::Table& opening, Random random) {
  const auto table = opening.clone();
  while (!table->outcome()) {
    const Contestant& mover = table->to_move() == upper_side ? step.upper : step.lower;
    play_checked(*table, mover.move(*table, random.next()));
  }
  return table->outcome()->winner == upper_side;
}

// Prints the step's result, and returns whether it met its aim.
bool play_step(const rules::GameType& game, const LadderStep& step, const CalibrateOptions& options) {
  const std::string title = std::string(step.upper.name) + " v " + std::string(step.lower.name) + ": won ";
  const bool terminal = isatty(STDERR_FILENO) == 1;
  Random random(options.seed);
  int wins = 0;
  for (int played = 0; played < options.games;) {
    const auto opening = random_opening(game, options.rules, random);
    for (const Side side : both_sides) {
      wins += upper_wins(step, side, *opening, Random(random.next())) ? 1 : 0;
      ++played;
    }
    std::cerr << title << wins << " of " << played << " so far" << (terminal ? '\r' : '\n');
  }
  if (terminal) std::cerr << "\x1b[K";  // Wipes the progress line.

  const double share = static_cast<double>(wins) / options.games;
  const bool met = share >= step.aim.least && share <= step.aim.most;
  std::cout << title << wins << " of " << options.games << "; the aim of " << step.aim.text << " is "
            << (met ? "met" : "missed") << '\n'
            << std::flush;
  return met;
}

}  // namespace

int run_calibrate(const CalibrateOptions& options) {
  const rules::GameType& game = game_named(options.game);
  if (options.games <= 0 || options.games % 2 != 0) {
    throw std::invalid_argument("games are played in pairs, so their number must be even and above 0");
  }
  bool all_met = true;
  for (const LadderStep& step : steps_to_play(ai::engine_for(game), options)) {
    all_met = play_step(game, step, options) && all_met;
  }
  return all_met ? 0 : 1;
}

}  // namespace daeguk::cli
