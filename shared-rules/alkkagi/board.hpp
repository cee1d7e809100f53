// Alkkagi's board, its stones and a shot.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared-rules/side.hpp"

namespace daeguk::alkkagi {

inline constexpr Side black = Side::first;
inline constexpr Side white = Side::second;
inline constexpr BySide<std::string_view> side_names{{"black", "white"}};

inline constexpr int board_size = 1000;
inline constexpr int most_stones = 9;  // A side.
inline constexpr int most_shots = 200;

struct RuleSet {
  int stones = 0;  // A side.
  int radius = 0;

  bool operator==(const RuleSet&) const = default;
};

// The first is the default.
inline constexpr std::array<std::string_view, 3> rule_set_names{"7", "5", "9"};
inline constexpr std::array<RuleSet, 3> rule_sets{{{7, 34}, {5, 37}, {9, 31}}};

// A place or a velocity. The origin is the bottom left corner, with x to the right and y up.
struct Vec {
  double x = 0;
  double y = 0;

  bool operator==(const Vec&) const = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
};

constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }

constexpr bool on_board(Vec at) { return at.x >= 0 && at.x <= board_size && at.y >= 0 && at.y <= board_size; }

// A stone at rest lies on a grid of billionths of a unit, so that nine decimals say exactly where it is.
inline constexpr int grid_places = 9;
inline constexpr std::int64_t grid_per_unit = 1'000'000'000;
inline std::int64_t to_grid(double units) { return std::llround(units * grid_per_unit); }
constexpr double from_grid(std::int64_t points) { return static_cast<double>(points) / grid_per_unit; }
inline Vec on_grid(Vec at) { return {from_grid(to_grid(at.x)), from_grid(to_grid(at.y))}; }

// A side's stones by their numbers; none for one that has fallen.
using Stones = std::array<std::optional<Vec>, most_stones>;

// Every stone at rest.
struct Board {
  RuleSet rules;
  BySide<Stones> stones;

  int count(Side side) const {
    return static_cast<int>(
        std::ranges::count_if(stones[side], [](const auto& at) { return at.has_value(); }));
  }
  bool operator==(const Board&) const = default;
};

inline constexpr int longest_pull = 26'000;

// The pull is in hundredths of a unit, and points the way that the stone is to go.
struct Shot {
  int stone = 0;
  int dx = 0;
  int dy = 0;

  constexpr bool too_long() const {
    return std::int64_t{dx} * dx + std::int64_t{dy} * dy > std::int64_t{longest_pull} * longest_pull;
  }
  bool operator==(const Shot&) const = default;
};

}  // namespace daeguk::alkkagi
