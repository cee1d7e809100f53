// The four rule sets: which rows win, and which points are forbidden.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared-rules/omok/board.hpp"

namespace daeguk::omok {

enum class RuleSet : std::uint8_t { freestyle, exact, korean, renju };

inline constexpr std::array<std::string_view, 4> rule_set_names{"freestyle", "exact", "korean", "renju"};

// The shapes that can make a point forbidden.
enum class Foul : std::uint8_t { overline, double_four, double_three };

constexpr bool needs_exactly_five(RuleSet rule_set, Side side) {
  return rule_set == RuleSet::renju ? side == black : rule_set != RuleSet::freestyle;
}

constexpr bool can_foul(RuleSet rule_set, Side side) {
  return rule_set == RuleSet::korean || (rule_set == RuleSet::renju && side == black);
}

// Whether a stone of `side` on `point` is, or would be, part of a winning row.
bool makes_five(const Board& board, RuleSet rule_set, Side side, Point point);

// Why `side` may not play on this empty point. Of several shapes, it gives the first in Foul's order.
std::optional<Foul> foul_at(const Board& board, RuleSet rule_set, Side side, Point point);

inline bool is_legal(const Board& board, RuleSet rule_set, Side side, Point point) {
  return board.is_empty(point) && !(can_foul(rule_set, side) && foul_at(board, rule_set, side, point));
}

}  // namespace daeguk::omok
