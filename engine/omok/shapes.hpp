// Line patterns: the shape that a stone would make on each of its four lines, and the threat that these add
// up to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "shared-rules/omok/game.hpp"

namespace daeguk::engine::omok {

using namespace daeguk::omok;

// Each is named for what one more stone can make of it: an open three becomes an open four, a closed three
// only a closed four. So shapes with gaps count, and those with no room for a five do not.
enum class Shape : std::uint8_t {
  none,
  closed_two,
  open_two,
  closed_three,
  open_three,
  closed_four,
  open_four,  // Two points complete it.
  five,
};

inline constexpr int shape_bits = 3;

template <class T>
using ByShape = EnumArray<Shape, T, 1 << shape_bits>;

// Worked out from the rules, stone by stone.
Shape shape_of(const Line& line);

// A point's four shapes, packed to index a table.
struct Shapes {
  static constexpr std::size_t combinations = std::size_t{1} << (shape_bits * all_directions.size());

  std::uint16_t code = 0;

  constexpr Shape along(Direction direction) const {
    return static_cast<Shape>(code >> shift(direction) & mask);
  }
  constexpr Shapes with(Direction direction, Shape shape) const {
    const int others = code & ~(mask << shift(direction));
    return {static_cast<std::uint16_t>(others | static_cast<int>(shape) << shift(direction))};
  }
  constexpr int count_from(Shape least) const {
    int count = 0;
    for (const Direction direction : all_directions) count += along(direction) >= least ? 1 : 0;
    return count;
  }
  bool operator==(const Shapes&) const = default;

 private:
  static constexpr int mask = (1 << shape_bits) - 1;
  static constexpr int shift(Direction direction) { return shape_bits * static_cast<int>(direction); }
};

enum class Threat : std::uint8_t {
  none,
  three,         // Threatens a winning four.
  four,          // Leaves one point to block.
  winning_four,  // Leaves two or more.
  five,
};

template <class T>
using ByThreat = EnumArray<Threat, T, 5>;

// A point's pattern score and threat, for one side.
struct PointScore {
  std::int16_t value = 0;
  Threat threat = Threat::none;
};

// The look-up tables, built at their first use.
class PatternTables {
 public:
  static const PatternTables& tables();

  // A line's index has a digit in base 3 for each neighbour: 2 if it is one's own, 1 if empty, and else 0.
  int index_of(const Line& line) const { return 2 * in_base_three_[line.own] + in_base_three_[line.empty]; }
  int place_value(int offset) const { return in_base_three_[1U << (reach + offset)]; }

  Shape shape(int index, bool exact) const { return shapes_[exact ? 1 : 0][index]; }
  // Equal to `shape_of(line)`.
  Shape shape(const Line& line) const { return shape(index_of(line), line.exact); }
  PointScore point_score(Shapes shapes) const { return point_scores_[shapes.code]; }

 private:
  static constexpr std::size_t lines = 59'049;  // Ten neighbours, each own, empty or neither.

  PatternTables();

  std::array<std::uint16_t, in_view + 1> in_base_three_{};
  std::array<std::array<Shape, lines>, 2> shapes_{};
  std::array<PointScore, Shapes::combinations> point_scores_{};
};

}  // namespace daeguk::engine::omok
