#include "engine/janggi/engine.hpp"

#include <array>
#include <utility>

#include "engine/janggi/player.hpp"
#include "engine/janggi/solver.hpp"
#include "shared-rules/janggi/type.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace std::chrono_literals;

// The nodes that a modest core searches in this time.
constexpr std::uint64_t worth(std::chrono::milliseconds time) { return 4'000 * time.count(); }

// `daeguk calibrate janggi` checks these numbers, and docs/players/ai-levels.md lists them.
// clang-format off
constexpr std::array<Level, 8> levels{{
    // name          shown as  ladder deep   reply   depth  nodes       time random  noise  plain
    {"beginner",     "입문",   true,  false, 600ms, {1, worth(500ms),  {}, 30, -450, 450, true}},
    {"novice",       "초급",   true,  false, 500ms, {2, worth(800ms),  {},  8, -180, 180, true}},
    {"intermediate", "중급",   true,  false, 400ms, {3, worth(1200ms), {},  0,  -40,  40, true}},
    {"advanced",     "상급",   true,  false, 250ms, {5, worth(1800ms), {},  0,    0,   0, true}},
    {"master",       "최상급", true,  true,    0ms, {.time = 3s}},
    {"easy",         "쉬움",   false, false,   0ms, {1, worth(300ms),  {},  0,    0, 160, true}},
    {"normal",       "보통",   false, false,   0ms, {3, worth(1200ms), {},  0,    0,  12, true}},
    {"hard",         "어려움", false, false,   0ms, {5, worth(2600ms), {},  0,    0,   0, true}},
}};
// clang-format on

Choice choose(const rules::Table& table, const Strength& strength, std::uint64_t seed, std::stop_token stop) {
  const Game& game = rules::game_of<Game>(table);
  const auto best = Player(skill_for(strength), strength).decide(game, strength, seed, std::move(stop));
  return {to_text(best.move), best.score, best.depth, best.nodes};
}

std::string choose_greedily(const rules::Table& table, std::uint64_t seed) {
  const Game& game = rules::game_of<Game>(table);
  MoveList richest;
  int most = 0;
  for (const Move move : game.legal_moves()) {
    const int gain =
        points_of[kind_of(game.position().at(move.to))];  // A pass meets the king, which is worth 0.
    if (gain > most) richest = {};
    if (gain >= most) richest.add(move);
    most = std::max(most, gain);
  }
  return to_text(Random(seed).pick(richest));
}

Solution solve_table(const rules::Table& table, const Problem& problem, const std::stop_token& stop) {
  return solve(rules::game_of<Game>(table), problem, stop);
}

}  // namespace

constinit const Engine engine{
    .game = &game_type,
    .levels = {.all = levels, .usual = &levels[2], .hints = &levels[4], .hint_time = 1500ms},
    .think = choose,
    .greedy_move = choose_greedily,
    .trial = {.against_greedy = {0.65, 0.85, "about 3 in 4"},
              .against_level_below = {0.875, 1.0, "at least 7 in 8"}},
    .analysis = {.review = ReviewScale{.nodes = 150'000, .clear_lead = 700}, .solve = solve_table},
};

}  // namespace daeguk::engine::janggi
