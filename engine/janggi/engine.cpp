#include "engine/janggi/engine.hpp"

#include <array>

#include "engine/janggi/analyser.hpp"
#include "engine/janggi/engine_instance.hpp"
#include "engine/janggi/explain.hpp"
#include "engine/janggi/graded/grades.hpp"
#include "engine/janggi/graded/player.hpp"
#include "engine/janggi/mate/solver.hpp"
#include "shared-rules/janggi/type.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace std::chrono_literals;

constexpr Score sigmoid_scale = 410;  // From `janggi_trainer chances`.

// The nodes that a modest core searches in this time.
constexpr std::uint64_t nodes_in(std::chrono::milliseconds time) { return 4'000 * time.count(); }

// `daeguk calibrate janggi` checks these numbers, and docs/players/ai-levels.md lists them.
// clang-format off
constexpr std::array<Level, 8> levels{{
    // name          shown as  ladder deep   reply   depth  nodes          time random  noise  classical
    {"beginner",     "입문",   true,  false, 600ms, {1, nodes_in(500ms),  {}, 30, -450, 450, true}},
    {"novice",       "초급",   true,  false, 500ms, {2, nodes_in(800ms),  {},  8, -180, 180, true}},
    {"intermediate", "중급",   true,  false, 400ms, {3, nodes_in(1200ms), {},  0,  -40,  40, true}},
    {"advanced",     "상급",   true,  false, 250ms, {5, nodes_in(1800ms), {},  0,    0,   0, true}},
    {"master",       "최상급", true,  true,    0ms, {.time = 3s}},
    {"easy",         "쉬움",   false, false,   0ms, {1, nodes_in(300ms),  {},  0,    0, 160, true}},
    {"normal",       "보통",   false, false,   0ms, {3, nodes_in(1200ms), {},  0,    0,  12, true}},
    {"hard",         "어려움", false, false,   0ms, {5, nodes_in(2600ms), {},  0,    0,   0, true}},
}};
// clang-format on

SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed, StopSignal stop) {
  const Game& game = rules::game_of<Game>(table);
  if (strength.skill) return play_like_a_person(game, habits_at(*strength.skill), Random(seed));
  const auto best = EngineInstance(config_for(strength), strength).think(game, strength, seed, stop);
  return {to_text(best.move), best.score, best.depth, best.nodes};
}

std::string greedy_move(const rules::Table& table, std::uint64_t seed) {
  const Game& game = rules::game_of<Game>(table);
  MoveList best_captures;
  int best_gain = 0;
  for (const Move move : game.legal_moves()) {
    // A pass meets the king, which is worth 0.
    const int gain = points_of[kind_of(game.position().at(move.to))];
    if (gain > best_gain) best_captures = {};
    if (gain >= best_gain) best_captures.add(move);
    best_gain = std::max(best_gain, gain);
  }
  return to_text(Random(seed).pick(best_captures));
}

MateSolution solve_table(const rules::Table& table, const MateProblem& problem, StopSignal stop) {
  return solve(rules::game_of<Game>(table), problem, stop);
}

std::optional<Explanation> explain(const rules::Table& table, std::string_view move,
                                   std::optional<std::string_view> better) {
  const Game& game = rules::game_of<Game>(table);
  const Move played = *game.read_move(move);
  return better ? explain_mistake(game, played, *game.read_move(*better)) : explain_good_move(game, played);
}

}  // namespace

constinit const Engine engine{
    .game = &game_type,
    .levels = {.all = levels,
               .usual = &levels[2],
               .hints = &levels[4],
               .hint_time = 1500ms,
               .grades = grades,
               .setup_shares = setup_shares},
    .think = think,
    .greedy_move = greedy_move,
    .calibration = {.against_greedy = {0.65, 0.85, "about 3 in 4"},
                    .against_level_below = {0.875, 1.0, "at least 7 in 8"}},
    .analysis = {.review = ReviewScale{.nodes = 150'000, .sigmoid_scale = sigmoid_scale},
                 .solve = solve_table,
                 .explain = explain,
                 .new_analyser = new_analyser,
                 .analyser_scale = sigmoid_scale,
                 .puzzles = &puzzle_traits},
};

}  // namespace daeguk::engine::janggi
