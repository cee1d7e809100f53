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

Field::Field(const Game& game)
    : board_(game.board()),
      rule_set_(game.rule_set()),
      exact_{{needs_exactly_five(rule_set_, black), needs_exactly_five(rule_set_, white)}},
      to_move_(game.to_move()) {
  Summary& summary = summaries_.emplace_back();
  summary.key = to_move_ == white ? white_to_move_key : 0;
  for (const Point point : all_points) {
    if (board_.is_empty(point)) {
      summary.empty.add(point);
      for (const Direction direction : all_directions) look_along(summary, point, direction);
    } else {
      summary.near = summary.near | within_two[point];
      summary.key ^= stone_keys[point][board_.has_stone(black, point) ? black : white];
    }
  }
}

void Field::play(Point point) {
  Summary& summary = summaries_.emplace_back(now());
  summary.move = point;
  summary.changes_before = changes_.size();
  summary.key ^= stone_keys[point][to_move_];
  summary.empty.remove(point);
  summary.near = summary.near | within_two[point];
  // The point keeps its own shapes, unseen, for the undo.
  for (const Side side : both_sides) reshape(summary, side, point, shapes(side, point), {});

  board_.place(to_move_, point);
#pragma GCC unroll 4
  for (const Direction direction : all_directions) {
    for (Offsets others = line(to_move_, point, direction).empty; others != 0;) {
      look_along(summary, step(point, direction, take_offset(others)), direction);
    }
  }
  pass();
}

void Field::undo() {
  to_move_ = other(to_move_);
  board_.lift(to_move_, now().move);
  for (; changes_.size() > now().changes_before; changes_.pop_back()) {
    shapes_[changes_.back().point] = changes_.back().before;
  }
  summaries_.pop_back();
}

void Field::pass() {
  to_move_ = other(to_move_);
  summaries_.back().key ^= white_to_move_key;
}

inline void Field::look_along(Summary& summary, Point point, Direction direction) {
  const BySide<Shapes> before = shapes_[point];
  changes_.push_back({point, before});
  for (const Side side : both_sides) {
    const Shapes after = before[side].with(direction, patterns_->shape(line(side, point, direction)));
    if (after == before[side]) continue;
    reshape(summary, side, point, before[side], after);
    shapes_[point][side] = after;
  }
}

inline void Field::reshape(Summary& summary, Side side, Point point, Shapes before, Shapes after) const {
  const Merit lost = patterns_->merit(before);
  const Merit gained = patterns_->merit(after);
  summary.values[side] += gained.value - lost.value;
  if (lost.threat == gained.threat) return;
  summary.threats[side][lost.threat].remove(point);
  if (gained.threat != Threat::none) summary.threats[side][gained.threat].add(point);
}

PointSet Field::legal_among(Side side, PointSet candidates) const {
  if (!can_foul(rule_set_, side)) return candidates;
  for (PointSet rest = candidates; !rest.empty();) {
    const Point point = rest.take();
    if (!is_legal(side, point)) candidates.remove(point);
  }
  return candidates;
}

std::optional<Point> Field::legal_winning_four(Side side) const {
  for (PointSet rest = points(side, Threat::winning_four); !rest.empty();) {
    const Point point = rest.take();
    if (is_legal(side, point)) return point;
  }
  return std::nullopt;
}

PointSet Field::fives_after(Side side, Point point) const {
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
