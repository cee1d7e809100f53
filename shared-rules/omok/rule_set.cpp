#include "shared-rules/omok/rule_set.hpp"

#include <algorithm>

namespace daeguk::omok {
namespace {

// A three counts only if a legal move that makes no five turns it into a straight four. Whether that move is
// legal may in turn depend on other threes.
bool three_counts(const Board& board, RuleSet rule_set, Side side, Point stone, Direction direction,
                  Offsets straight_four_points) {
  while (straight_four_points != 0) {
    const Point next = step(stone, direction, take_offset(straight_four_points));
    if (!makes_five(board, rule_set, side, next) && !foul_at(board, rule_set, side, next)) return true;
  }
  return false;
}

bool two_threes_count(Board board, RuleSet rule_set, Side side, Point point,
                      const ByDirection<Offsets>& threes, int untried) {
  board.place(side, point);
  int wanted = 2;
  for (const Direction direction : all_directions) {
    if (threes[direction] == 0) continue;
    if (three_counts(board, rule_set, side, point, direction, threes[direction])) --wanted;
    if (wanted == 0 || --untried < wanted) break;
  }
  return wanted == 0;
}

}  // namespace

bool makes_five(const Board& board, RuleSet rule_set, Side side, Point point) {
  return std::ranges::any_of(all_directions, [&](Direction direction) {
    return board.line(side, point, direction, needs_exactly_five(rule_set, side)).is_five();
  });
}

std::optional<Foul> foul_at(const Board& board, RuleSet rule_set, Side side, Point point) {
  if (!can_foul(rule_set, side)) return std::nullopt;
  bool overline = false;
  int fours = 0;
  int apparent_threes = 0;
  ByDirection<Offsets> threes;
  for (const Direction direction : all_directions) {
    const Line line = board.line(side, point, direction, needs_exactly_five(rule_set, side));
    if (std::popcount(line.own) < 3) continue;
    if (line.is_five()) return std::nullopt;
    overline = overline || line.is_overline();
    fours += line.fours();
    threes[direction] = line.straight_four_points();
    apparent_threes += threes[direction] != 0 ? 1 : 0;
  }
  if (rule_set == RuleSet::renju && overline) return Foul::overline;
  if (rule_set == RuleSet::renju && fours >= 2) return Foul::double_four;
  if (apparent_threes >= 2 && two_threes_count(board, rule_set, side, point, threes, apparent_threes)) {
    return Foul::double_three;
  }
  return std::nullopt;
}

}  // namespace daeguk::omok
