// The 15 by 15 points, and the stones on them.
#pragma once

#include <array>
#include <cstdint>

#include "shared-rules/omok/line.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::omok {

inline constexpr Side black = Side::first;
inline constexpr Side white = Side::second;

inline constexpr int board_size = 15;
inline constexpr int point_count = board_size * board_size;

// Row by row, from a1 to o15.
enum class Point : std::uint8_t {};

template <class T>
using ByPoint = EnumArray<Point, T, point_count>;

constexpr bool on_board(int column, int row) {
  return column >= 0 && column < board_size && row >= 0 && row < board_size;
}
constexpr Point point_at(int column, int row) { return static_cast<Point>(row * board_size + column); }
constexpr int column_of(Point point) { return static_cast<int>(point) % board_size; }
constexpr int row_of(Point point) { return static_cast<int>(point) / board_size; }

inline constexpr Point centre = point_at(board_size / 2, board_size / 2);

inline constexpr auto all_points = [] {
  std::array<Point, point_count> points{};
  for (int index = 0; index < point_count; ++index) points[index] = static_cast<Point>(index);
  return points;
}();

enum class Direction : std::uint8_t { across, up, rising, falling };

inline constexpr std::array all_directions{Direction::across, Direction::up, Direction::rising,
                                           Direction::falling};

template <class T>
using ByDirection = EnumArray<Direction, T, all_directions.size()>;

// The result must be on the board, as any empty point or stone of a Line is.
constexpr Point step(Point from, Direction direction, int offset) {
  constexpr ByDirection<int> strides{{1, board_size, board_size + 1, 1 - board_size}};
  return static_cast<Point>(static_cast<int>(from) + offset * strides[direction]);
}

// Holds each of its 88 lines as bits, so that a Line is two shifts away.
class Board {
 public:
  constexpr Board() {
    for (const Point point : all_points) toggle(empty_, point);
  }

  constexpr bool is_empty(Point point) const { return holds(empty_, point); }
  constexpr bool has_stone(Side side, Point point) const { return holds(stones_[side], point); }

  // `point` is empty.
  constexpr void place(Side side, Point point) {
    toggle(stones_[side], point);
    toggle(empty_, point);
  }
  // `point` holds a stone of this side.
  constexpr void lift(Side side, Point point) { place(side, point); }

  // As it is, or would be, with a stone of `side` on `point`.
  constexpr Line line(Side side, Point point, Direction direction, bool exact) const {
    const auto [index, bit] = locate(point, direction);
    return {(Offsets{stones_[side][index]} << reach >> bit & in_view) | middle,
            Offsets{empty_[index]} << reach >> bit & in_view & ~middle, exact};
  }

  bool operator==(const Board&) const = default;

 private:
  static constexpr int diagonals = 2 * board_size - 1;  // In each of their two directions.
  using Lines = std::array<std::uint16_t, 2 * board_size + 2 * diagonals>;

  struct Place {
    int index;
    int bit;
  };

  static constexpr Place locate(Point point, Direction direction) {
    const int column = column_of(point);
    const int row = row_of(point);
    if (direction == Direction::across) return {row, column};
    if (direction == Direction::up) return {board_size + column, row};
    if (direction == Direction::rising) return {2 * board_size + (board_size - 1 + column - row), column};
    return {2 * board_size + diagonals + column + row, column};
  }

  static constexpr bool holds(const Lines& lines, Point point) {
    return (lines[row_of(point)] >> column_of(point) & 1) != 0;
  }

  static constexpr void toggle(Lines& lines, Point point) {
    for (const Direction direction : all_directions) {
      const auto [index, bit] = locate(point, direction);
      lines[index] ^= static_cast<std::uint16_t>(1U << bit);
    }
  }

  BySide<Lines> stones_{};
  Lines empty_{};
};

}  // namespace daeguk::omok
