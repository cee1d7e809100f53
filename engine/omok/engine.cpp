#include "engine/omok/engine.hpp"

#include <array>

#include "engine/omok/analyser.hpp"
#include "engine/omok/engine_instance.hpp"
#include "engine/omok/heuristic.hpp"
#include "engine/omok/threat_search.hpp"
#include "shared-rules/omok/type.hpp"

namespace daeguk::engine::omok {
namespace {

using namespace std::chrono_literals;

// A depth of 1 picks a point by the heuristic, 2 also weighs the reply, and more is the full search. At 0, a
// random move is an aimless one.
// clang-format off
constexpr std::array<Level, 6> levels{{
    // name      shown as  ladder deep   reply   depth nodes time random
    {"beginner", "입문",   true,  false, 280ms, {0,    1,    {},  95}},
    {"easy",     "쉬움",   true,  false, 280ms, {1,    1,    {},  100}},
    {"normal",   "보통",   true,  false, 280ms, {1,    5}},
    {"hard",     "어려움", true,  false, 280ms, {2,    100}},
    {"expert",   "고수",   true,  false, 280ms, {4,    300}},
    {"master",   "최상급", true,  true,  280ms, {.time = 3s}},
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

// Completes a five, or blocks one, or else plays at random near the stones.
Point aimless_move(const PatternBoard& board, Random random) {
  PointSet points = candidate_points(board);
  for (int skipped = random.between(0, points.size() - 1); skipped > 0; --skipped) points.take();
  return points.first();
}

SearchResult think_without_search(const Game& game, const Strength& strength, Random random) {
  PatternBoard board(game);
  if (game.board() == Board()) {
    return think_heuristically(board, {.depth = 1, .random_percent = strength.random_percent}, random);
  }
  if (strength.depth > 0) return think_heuristically(board, strength, random);
  const bool aimless = random.chance(strength.random_percent);
  return {to_text(aimless ? aimless_move(board, random) : heuristic_move(board, easy, random)), 0, 1};
}

class Session final : public EngineSession {
 public:
  SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed,
                     StopSignal stop) override {
    const Game& game = rules::game_of<Game>(table);
    if (strength.depth <= 2 || game.board() == Board())
      return think_without_search(game, strength, Random(seed));
    if (!instance_) instance_.emplace(SearchConfig{&shipped_network()}, strength);
    return instance_->think(game, strength, stop);
  }

 private:
  std::optional<EngineInstance> instance_;
};

SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed, StopSignal stop) {
  return Session().think(table, strength, seed, stop);
}

std::string greedy_move(const rules::Table& table, std::uint64_t seed) {
  return to_text(aimless_move(PatternBoard(rules::game_of<Game>(table)), Random(seed)));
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
    .levels = {.all = levels, .usual = &levels[2], .hints = &levels[5], .hint_time = 1500ms},
    .think = think,
    .greedy_move = greedy_move,
    .calibration = {.opening_move = open_near_centre},
    .analysis = {.new_analyser = new_analyser,
                 .analyser_scale = static_cast<Score>(Network::score_scale),
                 .puzzles = &puzzle_traits},
    .new_session = []() -> std::unique_ptr<EngineSession> { return std::make_unique<Session>(); },
};

}  // namespace daeguk::engine::omok
