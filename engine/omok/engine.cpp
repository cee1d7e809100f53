#include "engine/omok/engine.hpp"

#include <array>

#include "engine/omok/heuristic.hpp"
#include "engine/omok/root.hpp"
#include "engine/omok/threat_search.hpp"
#include "shared-rules/omok/type.hpp"

namespace daeguk::engine::omok {
namespace {

using namespace std::chrono_literals;

// A depth of 1 picks a point by the heuristic, 2 also weighs the reply, and more is the master's search.
constexpr std::array<Level, 4> levels{{
    // name    shown as  ladder deep   reply   depth nodes time random
    {"easy", "쉬움", true, false, 280ms, {1, 1, {}, 100}},
    {"normal", "보통", true, false, 280ms, {1, 5}},
    {"hard", "어려움", true, false, 280ms, {2, 100}},
    {"master", "최상급", true, true, 280ms, {.time = 3s}},
}};
// clang-format on

constexpr Weights easy{.attack = 80, .defence = 60, .random_among = 3};
constexpr Weights normal{.attack = 115, .defence = 95};
constexpr Weights hard{.attack = 115, .defence = 105, .reply_candidates = 6};

// By their weights alone the three levels are about equal, since an open three is easily blocked. So `normal`
// also sees a short VCF, and `hard` a short VCT.
SearchResult think_heuristically(PatternBoard& board, const Strength& strength, Random random) {
  if (random.chance(strength.random_percent)) return {to_text(heuristic_move(board, easy, random)), 0, 1};
  const bool weighs_reply = strength.depth >= 2;
  const std::uint64_t nodes = strength.nodes.value_or(0);
  SearchLimits limits(strength, {});
  ThreatSearch threats(board, limits, 4);
  if (const auto win = weighs_reply ? threats.find_vct(nodes) : threats.find_vcf(nodes))
    return {to_text(win->move), mate_at(win->plies), win->plies, limits.nodes()};
  const Point point = heuristic_move(board, weighs_reply ? hard : normal, random);
  return {to_text(point), 0, weighs_reply ? 2 : 1, limits.nodes()};
}

SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed, StopSignal stop) {
  PatternBoard board(rules::game_of<Game>(table));
  Random random(seed);
  if (board.empty_points().size() == point_count)
    return think_heuristically(board, {.depth = 1, .random_percent = strength.random_percent}, random);
  if (strength.depth <= 2) return think_heuristically(board, strength, random);
  return search_for_move(board, strength, random, stop);
}

// Completes a five, or blocks one, or else plays at random near the stones.
std::string greedy_move(const rules::Table& table, std::uint64_t seed) {
  PointSet points = candidate_points(PatternBoard(rules::game_of<Game>(table)));
  for (int skipped = Random(seed).between(0, points.size() - 1); skipped > 0; --skipped) points.take();
  return to_text(points.first());
}

// A stone within three of the centre. Anywhere else it would hardly take part.
std::string open_near_centre(const rules::Table& table, std::uint64_t seed) {
  for (Random random(seed);;) {
    const int column = column_of(centre) + random.between(-3, 3);
    std::string move = to_text(point_at(column, row_of(centre) + random.between(-3, 3)));
    if (table.check(move)) return move;
  }
}

}  // namespace

constinit const Engine engine{
    .game = &game_type,
    .levels = {.all = levels, .usual = &levels[1], .hints = &levels[3], .hint_time = 1500ms},
    .think = think,
    .greedy_move = greedy_move,
    .calibration = {.opening_move = open_near_centre},
};

}  // namespace daeguk::engine::omok
