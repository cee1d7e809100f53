#include "engine/alkkagi/engine.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "engine/alkkagi/search.hpp"
#include "shared-rules/alkkagi/type.hpp"

namespace daeguk::engine::alkkagi {
namespace {

using namespace std::chrono_literals;

struct ShotSettings {
  ShotGrid grid;                 // Empty for the search of search.hpp.
  std::size_t random_among = 1;  // It takes any of this many best aims.
  double aim_error = 0;          // Up to this many radians, and this share of the power.
};

constexpr std::array two_powers{0.55, 0.8};
constexpr std::array four_powers{0.45, 0.65, 0.85, 1.0};
constexpr std::array five_powers{0.4, 0.55, 0.7, 0.85, 1.0};
constexpr std::array straight{0.0};
constexpr std::array three_offsets{-0.04, 0.0, 0.04};

// No level looks a number of moves ahead, so a Strength's depth counts down this table instead, from 1.
// `daeguk calibrate alkkagi` checks these numbers, and docs/players/alkkagi.md lists them.
constexpr std::array<ShotSettings, 5> shot_settings{{
    {.grid = {two_powers, straight}, .random_among = 5, .aim_error = 0.12},
    {.grid = {four_powers, straight}, .aim_error = 0.045},
    {.grid = {five_powers, three_offsets}, .aim_error = 0.012},
    {.aim_error = 0.012},
    {.aim_error = 0},
}};

constexpr std::uint64_t every_aim = five_powers.size() * three_offsets.size() * most_stones * most_stones;

constexpr std::array<Level, 4> levels{{
    {"easy", "쉬움", true, false, 650ms, {.depth = 1, .nodes = every_aim, .noise_high = 60}},
    {"normal", "보통", true, false, 650ms, {.depth = 2, .nodes = every_aim}},
    {"hard", "어려움", true, false, 650ms, {.depth = 3, .nodes = every_aim}},
    {"master", "최상급", true, true, 650ms, {.depth = 4, .time = 2s}},
}};
// A hint is the master's aim, with no error added.
constexpr Level hints{"master", "최상급", false, true, 0ms, {.depth = 5, .time = 2s}};

// A person plays a hint, so even that is searched to bear this much error.
constexpr double min_assumed_error = 0.012;

ScoredAim grid_search(const Position& position, const ShotSettings& settings, const Strength& strength,
                      SearchLimits& limits, Random& random) {
  const Side side = position.to_move;
  const double before = evaluate(position.board, side);
  std::vector<ScoredAim> candidates;
  std::vector<Aim> aims = aims_of(position, settings.grid);
  random.shuffle(aims);  // So that the seed decides between equal aims.
  for (const Aim aim : aims) {
    if (limits.reached()) break;
    limits.count_node();
    const double score = evaluate(after_shot(position, shot_of(aim)).board, side) - before;
    candidates.push_back({aim, score + random.between(strength.noise_low, strength.noise_high)});
  }
  std::ranges::stable_sort(candidates, std::greater{}, &ScoredAim::score);
  candidates.resize(std::min(candidates.size(), settings.random_among));
  return random.pick(candidates);
}

SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed, StopSignal stop) {
  const Position& position = rules::game_of<Game>(table).position();
  const int depth = std::clamp<int>(strength.depth, 1, shot_settings.size());
  const ShotSettings& settings = shot_settings[depth - 1];
  SearchLimits limits(strength, stop);
  Random random(seed);
  const ScoredAim candidate =
      settings.grid.powers.empty()
          ? search_shot(position, std::max(settings.aim_error, min_assumed_error), limits, random)
          : grid_search(position, settings, strength, limits, random);
  const double angle_error = settings.aim_error * uniform_noise(random);
  const double power_error = settings.aim_error * uniform_noise(random);
  return {to_text(shot_of(candidate.aim.with_error(angle_error, power_error))),
          static_cast<Score>(candidate.score), depth, limits.nodes()};
}

// Any stone at any enemy stone, at any power, with the weakest level's error.
std::string greedy_move(const rules::Table& table, std::uint64_t seed) {
  Random random(seed);
  const Aim aim = random.pick(aims_of(rules::game_of<Game>(table).position(), {five_powers, straight}));
  return to_text(shot_of(aim.with_error(shot_settings.front().aim_error * uniform_noise(random), 0)));
}

}  // namespace

constinit const Engine engine{
    .game = &game_type,
    .levels = {.all = levels, .usual = &levels[1], .hints = &hints, .hint_time = 1500ms},
    .think = think,
    .greedy_move = greedy_move,
    .calibration = {.against_level_below = {0.65, 1.0, "at least 65 in 100"}},
};

}  // namespace daeguk::engine::alkkagi
