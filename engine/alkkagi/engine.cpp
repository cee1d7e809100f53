#include "engine/alkkagi/engine.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "engine/alkkagi/planner.hpp"
#include "shared-rules/alkkagi/type.hpp"

namespace daeguk::engine::alkkagi {
namespace {

using namespace std::chrono_literals;

struct Technique {
  Fan fan;                // Empty to plan the shot instead.
  std::size_t among = 1;  // It takes any of this many best aims.
  double hand_error = 0;  // Up to this many radians, and this share of the power.
};

constexpr std::array two_powers{0.55, 0.8};
constexpr std::array four_powers{0.45, 0.65, 0.85, 1.0};
constexpr std::array five_powers{0.4, 0.55, 0.7, 0.85, 1.0};
constexpr std::array straight{0.0};
constexpr std::array three_offsets{-0.04, 0.0, 0.04};

// No level looks a number of moves ahead, so a Strength's depth counts down this table instead, from 1.
// `daeguk calibrate alkkagi` checks these numbers, and docs/players/alkkagi.md lists them.
constexpr std::array<Technique, 5> techniques{{
    {.fan = {two_powers, straight}, .among = 5, .hand_error = 0.12},
    {.fan = {four_powers, straight}, .hand_error = 0.045},
    {.fan = {five_powers, three_offsets}, .hand_error = 0.012},
    {.hand_error = 0.012},
    {.hand_error = 0},
}};

constexpr std::uint64_t every_aim = five_powers.size() * three_offsets.size() * most_stones * most_stones;

constexpr std::array<Level, 4> levels{{
    {"easy", "쉬움", true, false, 650ms, {.depth = 1, .nodes = every_aim, .noise_high = 60}},
    {"normal", "보통", true, false, 650ms, {.depth = 2, .nodes = every_aim}},
    {"hard", "어려움", true, false, 650ms, {.depth = 3, .nodes = every_aim}},
    {"master", "최상급", true, true, 650ms, {.depth = 4, .time = 2s}},
}};
// A hint is the master's aim, without the slip of its hand.
constexpr Level hints{"master", "최상급", false, true, 0ms, {.depth = 5, .time = 2s}};

// A hint is followed by a person's hand, so even that is planned to bear this much error.
constexpr double least_planned_error = 0.012;

Plan pick_from_fan(const Position& position, const Technique& technique, const Strength& strength,
                   Budget& budget, Random& random) {
  const Side side = position.to_move;
  const double before = standing(position.board, side);
  std::vector<Plan> plans;
  std::vector<Aim> aims = aims_of(position, technique.fan);
  random.shuffle(aims);  // So that the seed decides between equal aims.
  for (const Aim aim : aims) {
    if (budget.spent()) break;
    budget.count_node();
    const double score = standing(after_shot(position, shot_of(aim)).board, side) - before;
    plans.push_back({aim, score + random.between(strength.noise_low, strength.noise_high)});
  }
  std::ranges::stable_sort(plans, std::greater{}, &Plan::score);
  plans.resize(std::min(plans.size(), technique.among));
  return random.pick(plans);
}

Choice choose(const rules::Table& table, const Strength& strength, std::uint64_t seed, std::stop_token stop) {
  const Position& position = rules::game_of<Game>(table).position();
  const int depth = std::clamp<int>(strength.depth, 1, techniques.size());
  const Technique& technique = techniques[depth - 1];
  Budget budget(strength, std::move(stop));
  Random random(seed);
  const Plan plan =
      technique.fan.powers.empty()
          ? plan_shot(position, std::max(technique.hand_error, least_planned_error), budget, random)
          : pick_from_fan(position, technique, strength, budget, random);
  const double angle_error = technique.hand_error * wobble(random);
  const double power_error = technique.hand_error * wobble(random);
  return {to_text(shot_of(plan.aim.missed_by(angle_error, power_error))), static_cast<Score>(plan.score),
          depth, budget.nodes()};
}

// Any stone at any enemy stone, at any power, with the weakest level's hand.
std::string choose_greedily(const rules::Table& table, std::uint64_t seed) {
  Random random(seed);
  const Aim aim = random.pick(aims_of(rules::game_of<Game>(table).position(), {five_powers, straight}));
  return to_text(shot_of(aim.missed_by(techniques.front().hand_error * wobble(random), 0)));
}

}  // namespace

constinit const Engine engine{
    .game = &game_type,
    .levels = {.all = levels, .usual = &levels[1], .hints = &hints, .hint_time = 1500ms},
    .think = choose,
    .greedy_move = choose_greedily,
    .trial = {.against_level_below = {0.65, 1.0, "at least 65 in 100"}},
};

}  // namespace daeguk::engine::alkkagi
