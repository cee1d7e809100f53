#include "engine/omok/shapes.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

// A point's value is these, summed over its lines, and a bonus for each pair of lines that work together.
constexpr ByShape<int> line_values{{0, 1, 6, 7, 24, 18, 200, 400}};
constexpr ByShape<int> pairing_weights{{0, 0, 2, 2, 8, 10, 0, 0}};

Threat threat_of(Shapes shapes) {
  if (shapes.count_from(Shape::five) > 0) return Threat::five;
  const int fours = shapes.count_from(Shape::closed_four);
  if (fours >= 2 || shapes.count_from(Shape::open_four) > 0) return Threat::winning_four;
  if (fours == 1) return Threat::four;
  return shapes.count_from(Shape::open_three) > 0 ? Threat::three : Threat::none;
}

PointScore point_score_of(Shapes shapes) {
  int value = 0;
  int weight_so_far = 0;
  for (const Direction direction : all_directions) {
    const Shape shape = shapes.along(direction);
    value += line_values[shape] + pairing_weights[shape] * weight_so_far;
    weight_so_far += pairing_weights[shape];
  }
  return {static_cast<std::int16_t>(value), threat_of(shapes)};
}

Shape shape_within(const Line& line, int stones_to_add) {
  if (line.is_five()) return Shape::five;
  if (const Offsets fives = line.five_points()) {
    return std::has_single_bit(fives) ? Shape::closed_four : Shape::open_four;
  }
  if (stones_to_add == 0) return Shape::none;
  Shape best = Shape::none;
  for (Offsets ends = line.open_ends(); ends != 0;) {
    best = std::max(best, shape_within(line.with_stone(take_offset(ends)), stones_to_add - 1));
  }
  return static_cast<Shape>(std::max(static_cast<int>(best) - 2, 0));  // The same kind, one stone shorter.
}

}  // namespace

Shape shape_of(const Line& line) { return shape_within(line, 2); }

const PatternTables& PatternTables::tables() {
  static const PatternTables patterns;
  return patterns;
}

PatternTables::PatternTables() {
  constexpr Offsets neighbours = in_view & ~middle;
  for (Offsets points = 0; points <= in_view; ++points) {
    int number = 0;
    for (Offsets point = 1; point <= in_view; point <<= 1) {
      if (point != middle) number = 3 * number + ((points & point) != 0 ? 1 : 0);
    }
    in_base_three_[points] = static_cast<std::uint16_t>(number);
  }
  // `(subset - 1) & set` steps down through the subsets of a set. The empty one has no shape.
  for (Offsets usable = neighbours; usable != 0; usable = (usable - 1) & neighbours) {
    for (Offsets own = usable; own != 0; own = (own - 1) & usable) {
      const int index = in_base_three_[own] + in_base_three_[usable];
      shapes_[0][index] = shape_of({own | middle, usable & ~own, false});
      shapes_[1][index] = shape_of({own | middle, usable & ~own, true});
    }
  }
  for (std::size_t code = 0; code < point_scores_.size(); ++code) {
    point_scores_[code] = point_score_of({static_cast<std::uint16_t>(code)});
  }
}

}  // namespace daeguk::engine::omok
