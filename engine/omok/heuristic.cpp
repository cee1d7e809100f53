#include "engine/omok/heuristic.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <vector>

namespace daeguk::engine::omok {
namespace {

constexpr ByShape<int> shape_values{{0, 0, 400, 1'500, 20'000, 20'000, 1'000'000, 10'000'000}};
constexpr int fork_value = 30'000;  // For a closed three or better on two lines.
constexpr std::int64_t hundredths = 100;
constexpr std::int64_t urgent_score = 20'000 * hundredths;
constexpr std::int64_t reply_weight = 60;  // In hundredths.

struct Scored {
  Point point;
  std::int64_t score;  // In hundredths.
};

int steps_from_centre(Point point) {
  return std::max(std::abs(column_of(point) - column_of(centre)), std::abs(row_of(point) - row_of(centre)));
}

// Best first. Of equal points the most central leads, and the seed decides the rest.
std::vector<Scored> ranked_candidates(const PatternBoard& board, const Weights& weights, Random& random) {
  const Side us = board.to_move();
  std::vector<Scored> ranked;
  for (PointSet rest = candidate_points(board); !rest.empty();) {
    const Point point = rest.take();
    ranked.push_back({point, std::int64_t{weights.attack} * heuristic_value(board, us, point) +
                                 std::int64_t{weights.defence} * heuristic_value(board, other(us), point)});
  }
  random.shuffle(ranked);
  std::ranges::stable_sort(ranked, std::greater{}, [](const Scored& scored) {
    return std::pair{scored.score, -steps_from_centre(scored.point)};
  });
  return ranked;
}

// After a four the only reply is its block, however much other points are worth.
int best_reply_value(PatternBoard& board, Point point) {
  board.play(point);
  int best = 0;
  for (PointSet rest = candidate_points(board); !rest.empty();) {
    best = std::max(best, heuristic_value(board, board.to_move(), rest.take()));
  }
  board.undo();
  return best;
}

}  // namespace

int heuristic_value(const PatternBoard& board, Side side, Point point) {
  if (!board.is_legal(side, point)) return 0;
  const Shapes shapes = board.shapes(side, point);
  int sum = shapes.count_from(Shape::closed_three) >= 2 ? fork_value : 0;
  for (const Direction direction : all_directions) sum += shape_values[shapes.along(direction)];
  return sum;
}

PointSet candidate_points(const PatternBoard& board) {
  const Side us = board.to_move();
  for (const PointSet& points :
       {board.points(us, Threat::five), board.points(other(us), Threat::five), board.near_stones()}) {
    if (const PointSet legal = board.legal_among(us, points); !legal.empty()) return legal;
  }
  return board.legal_among(us, board.empty_points());
}

Point heuristic_move(PatternBoard& board, const Weights& weights, Random random) {
  std::vector<Scored> ranked = ranked_candidates(board, weights, random);
  const auto keep = [&](int count) { ranked.resize(std::min<std::size_t>(ranked.size(), count)); };
  if (weights.reply_candidates > 0) {
    keep(weights.reply_candidates);
    for (Scored& scored : ranked) scored.score -= reply_weight * best_reply_value(board, scored.point);
    return std::ranges::max_element(ranked, {}, &Scored::score)->point;
  }
  keep(ranked.front().score < urgent_score ? weights.random_among : 1);
  return random.pick(ranked).point;
}

}  // namespace daeguk::engine::omok
