#include "engine/omok/pattern_board.hpp"

#include "shared-rules/random.hpp"

namespace daeguk::engine::omok {
namespace {

constexpr auto stone_keys = [] {
  Random random(15);
  ByPoint<BySide<std::uint64_t>> keys;
  for (const Point point : all_points) keys[point] = {{random.next(), random.next()}};
  return keys;
}();
constexpr std::uint64_t white_to_move_key = Random(5).next();

constexpr auto within_two = [] {
  ByPoint<PointSet> sets;
  for (const Point point : all_points) {
    for (int row = row_of(point) - 2; row <= row_of(point) + 2; ++row) {
      for (int column = column_of(point) - 2; column <= column_of(point) + 2; ++column) {
        if (on_board(column, row)) sets[point].add(point_at(column, row));
      }
    }
  }
  return sets;
}();

}  // namespace

PatternBoard::PatternBoard(const Game& game)
    : board_(game.board()),
      rule_set_(game.rule_set()),
      exact_{{needs_exactly_five(rule_set_, black), needs_exactly_five(rule_set_, white)}},
      to_move_(game.to_move()) {
  State& state = states_.emplace_back();
  state.key = to_move_ == white ? white_to_move_key : 0;
  for (const Point point : all_points) {
    if (board_.is_empty(point)) {
      state.empty.add(point);
      for (const Direction direction : all_directions) update_line(state, point, direction);
    } else {
      state.near = state.near | within_two[point];
      state.key ^= stone_keys[point][board_.has_stone(black, point) ? black : white];
    }
  }
}

void PatternBoard::play(Point point) {
  State& state = states_.emplace_back(current());
  state.move = point;
  state.changes_before = changes_.size();
  state.key ^= stone_keys[point][to_move_];
  state.empty.remove(point);
  state.near = state.near | within_two[point];
  // The point keeps its own shapes, unseen, for the undo.
  for (const Side side : both_sides) update_point(state, side, point, shapes(side, point), {});

  board_.place(to_move_, point);
#pragma GCC unroll 4
  for (const Direction direction : all_directions) {
    for (Offsets others = line(to_move_, point, direction).empty; others != 0;) {
      update_line(state, step(point, direction, take_offset(others)), direction);
    }
  }
  pass();
}

void PatternBoard::undo() {
  to_move_ = other(to_move_);
  board_.lift(to_move_, current().move);
  for (; changes_.size() > current().changes_before; changes_.pop_back()) {
    shapes_[changes_.back().point] = changes_.back().before;
  }
  states_.pop_back();
}

void PatternBoard::pass() {
  to_move_ = other(to_move_);
  states_.back().key ^= white_to_move_key;
}

inline void PatternBoard::update_line(State& state, Point point, Direction direction) {
  const BySide<Shapes> before = shapes_[point];
  changes_.push_back({point, before});
  for (const Side side : both_sides) {
    const Shapes after = before[side].with(direction, patterns_->shape(line(side, point, direction)));
    if (after == before[side]) continue;
    update_point(state, side, point, before[side], after);
    shapes_[point][side] = after;
  }
}

inline void PatternBoard::update_point(State& state, Side side, Point point, Shapes before,
                                       Shapes after) const {
  const PointScore lost = patterns_->point_score(before);
  const PointScore gained = patterns_->point_score(after);
  state.values[side] += gained.value - lost.value;
  if (lost.threat == gained.threat) return;
  state.threats[side][lost.threat].remove(point);
  if (gained.threat != Threat::none) state.threats[side][gained.threat].add(point);
}

PointSet PatternBoard::legal_among(Side side, PointSet candidates) const {
  if (!can_foul(rule_set_, side)) return candidates;
  for (PointSet rest = candidates; !rest.empty();) {
    const Point point = rest.take();
    if (!is_legal(side, point)) candidates.remove(point);
  }
  return candidates;
}

std::optional<Point> PatternBoard::legal_winning_four(Side side) const {
  for (PointSet rest = points(side, Threat::winning_four); !rest.empty();) {
    const Point point = rest.take();
    if (is_legal(side, point)) return point;
  }
  return std::nullopt;
}

PointSet PatternBoard::fives_after(Side side, Point point) const {
  PointSet fives;
  for (const Direction direction : all_directions) {
    if (shapes(side, point).along(direction) < Shape::closed_four) continue;
    for (Offsets ends = line(side, point, direction).five_points(); ends != 0;) {
      fives.add(step(point, direction, take_offset(ends)));
    }
  }
  return fives;
}

}  // namespace daeguk::engine::omok
