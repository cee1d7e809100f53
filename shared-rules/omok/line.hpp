// What one stone makes along one line: a five, fours, or a three. Every rule of omok is built from these.
#pragma once

#include <bit>
#include <cstdint>

namespace daeguk::omok {

// A five reaches four points from any of its stones, and the point after that tells it from an overline.
inline constexpr int reach = 5;

// Some of the 11 points in view, one bit each, with the stone itself in the middle.
using Offsets = std::uint32_t;

inline constexpr Offsets middle = 1U << reach;
inline constexpr Offsets in_view = (1U << (2 * reach + 1)) - 1;

// Removes the lowest of `offsets`, and gives its distance from the middle, from -5 to 5.
constexpr int take_offset(Offsets& offsets) {
  const int lowest = std::countr_zero(offsets);
  offsets &= offsets - 1;
  return lowest - reach;
}

// A line as one side sees it from a stone of its own. The other side's stones and the edge are alike to it.
struct Line {
  Offsets own = middle;
  Offsets empty = 0;
  bool exact = false;  // Whether more than five in a row fails to win.

  constexpr Line with_stone(int offset) const {
    const Offsets stone = 1U << (reach + offset);
    return {own | stone, empty & ~stone, exact};
  }

  // The unbroken row through the middle.
  constexpr int row_above() const { return std::countr_one(own >> (reach + 1)); }
  constexpr int row_below() const { return std::countl_one(own << (32 - reach)); }
  constexpr int row() const { return row_below() + 1 + row_above(); }
  // The empty points at its two ends: no others can lengthen it.
  constexpr Offsets open_ends() const {
    return empty & (middle << (row_above() + 1) | middle >> (row_below() + 1));
  }

  constexpr bool is_five() const { return exact ? row() == 5 : row() >= 5; }
  constexpr bool is_overline() const { return row() > 5; }

  // Where one more stone makes a five.
  constexpr Offsets five_points() const { return ends_that_make(&Line::is_five); }
  // Four in a row, which either end turns into a five.
  constexpr bool is_straight_four() const { return row() == 4 && std::popcount(five_points()) == 2; }
  // There are two in `x.xxx.x`, but one in `.xxxx.`, whose two fives share their four stones.
  constexpr int fours() const { return is_straight_four() ? 1 : std::popcount(five_points()); }
  // Where one more stone makes a straight four. With any, this is a three, as far as one line can tell.
  constexpr Offsets straight_four_points() const { return ends_that_make(&Line::is_straight_four); }

 private:
  constexpr Offsets ends_that_make(bool (Line::*shape)() const) const {
    Offsets found = 0;
    for (Offsets ends = open_ends(); ends != 0;) {
      const Line longer = with_stone(take_offset(ends));
      if ((longer.*shape)()) found |= longer.own ^ own;
    }
    return found;
  }
};

}  // namespace daeguk::omok
