#include "engine/omok/heuristic.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <vector>

namespace daeguk::engine::omok {
namespace {

constexpr ByShape<int> shape_worths{{0, 0, 400, 1'500, 20'000, 20'000, 1'000'000, 10'000'000}};
constexpr int fork_worth = 30'000;  // For a closed three or better on two lines.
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
std::vector<Scored> ranked_candidates(const Field& field, const Temper& temper, Random& random) {
  const Side us = field.to_move();
  std::vector<Scored> ranked;
  for (PointSet rest = candidate_points(field); !rest.empty();) {
    const Point point = rest.take();
    ranked.push_back({point, std::int64_t{temper.attack} * worth(field, us, point) +
                                 std::int64_t{temper.defence} * worth(field, other(us), point)});
  }
  random.shuffle(ranked);
  std::ranges::stable_sort(ranked, std::greater{}, [](const Scored& scored) {
    return std::pair{scored.score, -steps_from_centre(scored.point)};
  });
  return ranked;
}

// After a four the only reply is its block, however much other points are worth.
int worth_of_best_reply(Field& field, Point point) {
  field.play(point);
  int best = 0;
  for (PointSet rest = candidate_points(field); !rest.empty();) {
    best = std::max(best, worth(field, field.to_move(), rest.take()));
  }
  field.undo();
  return best;
}

}  // namespace

int worth(const Field& field, Side side, Point point) {
  if (!field.is_legal(side, point)) return 0;
  const Shapes shapes = field.shapes(side, point);
  int sum = shapes.count_from(Shape::closed_three) >= 2 ? fork_worth : 0;
  for (const Direction direction : all_directions) sum += shape_worths[shapes.along(direction)];
  return sum;
}

PointSet candidate_points(const Field& field) {
  const Side us = field.to_move();
  for (const PointSet& points :
       {field.points(us, Threat::five), field.points(other(us), Threat::five), field.near_stones()}) {
    if (const PointSet legal = field.legal_among(us, points); !legal.empty()) return legal;
  }
  return field.legal_among(us, field.empty_points());
}

Point best_by_worth(Field& field, const Temper& temper, Random random) {
  std::vector<Scored> ranked = ranked_candidates(field, temper, random);
  const auto keep = [&](int count) { ranked.resize(std::min<std::size_t>(ranked.size(), count)); };
  if (temper.replies_for > 0) {
    keep(temper.replies_for);
    for (Scored& scored : ranked) scored.score -= reply_weight * worth_of_best_reply(field, scored.point);
    return std::ranges::max_element(ranked, {}, &Scored::score)->point;
  }
  keep(ranked.front().score < urgent_score ? temper.guesses : 1);
  return random.pick(ranked).point;
}

}  // namespace daeguk::engine::omok
