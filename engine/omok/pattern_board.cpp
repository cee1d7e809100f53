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

// The square within two of each point, and its lines as far as `along_lines`.
constexpr ByPoint<PointSet> surroundings(int along_lines) {
  ByPoint<PointSet> sets;
  for (const Point point : all_points) {
    for (int up = -along_lines; up <= along_lines; ++up) {
      for (int across = -along_lines; across <= along_lines; ++across) {
        const bool on_line = up == 0 || across == 0 || up == across || up == -across;
        const bool in_square = up * up <= 4 && across * across <= 4;
        if ((on_line || in_square) && on_board(column_of(point) + across, row_of(point) + up))
          sets[point].add(point_at(column_of(point) + across, row_of(point) + up));
      }
    }
  }
  return sets;
}
constexpr ByPoint<PointSet> within_two = surroundings(2);
constexpr ByPoint<PointSet> within_three = surroundings(3);

}  // namespace

PatternBoard::PatternBoard(const Game& game)
    : board_(game.board()),
      rule_set_(game.rule_set()),
      exact_{{needs_exactly_five(rule_set_, black), needs_exactly_five(rule_set_, white)}},
      that_matter_(exact_[black] ? in_view : in_view >> 1 & in_view << 1),
      to_move_(game.to_move()) {
  State& state = states_.emplace_back();
  state.key = to_move_ == white ? white_to_move_key : 0;
  for (const Point point : all_points) {
    if (!board_.is_empty(point)) {
      state.near = state.near | within_two[point];
      state.in_reach = state.in_reach | within_three[point];
      state.key ^= stone_keys[point][board_.has_stone(black, point) ? black : white];
      continue;
    }
    state.empty.add(point);
    for (const Direction direction : all_directions) {
      for (const Side side : both_sides) {
        line_indices_[point][direction][side] =
            static_cast<std::uint16_t>(patterns_->index_of(line(side, point, direction)));
      }
      update_shapes(state, point, direction);
    }
  }
}

// Visits each empty point that has `point` on a line, with the place value of `point` in that line's index.
inline void PatternBoard::for_each_neighbour(Point point, const auto& visit) const {
#pragma GCC unroll 4
  for (const Direction direction : all_directions) {
    for (Offsets others = line(black, point, direction).empty & that_matter_; others != 0;) {
      const int offset = take_offset(others);
      visit(step(point, direction, offset), direction,
            static_cast<std::uint16_t>(patterns_->place_value(-offset)));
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
  state.in_reach = state.in_reach | within_three[point];
  // The point keeps its own shapes, unseen, for the undo.
  for (const Side side : both_sides) update_point(state, side, point, shapes(side, point), {});

  for_each_neighbour(point, [&, us = to_move_](Point neighbour, Direction direction, std::uint16_t place) {
    line_indices_[neighbour][direction][us] += place;
    line_indices_[neighbour][direction][other(us)] -= place;
    update_shapes(state, neighbour, direction);
  });
  board_.place(to_move_, point);
  to_move_ = other(to_move_);
  states_.back().key ^= white_to_move_key;
}

void PatternBoard::undo() {
  to_move_ = other(to_move_);
  board_.lift(to_move_, current().move);
  for_each_neighbour(current().move,
                     [&, us = to_move_](Point neighbour, Direction direction, std::uint16_t place) {
                       line_indices_[neighbour][direction][us] -= place;
                       line_indices_[neighbour][direction][other(us)] += place;
                     });
  for (; changes_.size() > current().changes_before; changes_.pop_back()) {
    shapes_[changes_.back().point] = changes_.back().before;
  }
  states_.pop_back();
}

inline void PatternBoard::update_shapes(State& state, Point point, Direction direction) {
  const BySide<Shapes> before = shapes_[point];
  changes_.push_back({point, before});
#pragma GCC unroll 2
  for (const Side side : both_sides) {
    const Shapes after =
        before[side].with(direction, patterns_->shape(line_indices_[point][direction][side], exact_[side]));
    update_point(state, side, point, before[side], after);
    shapes_[point][side] = after;
  }
}

inline void PatternBoard::update_point(State& state, Side side, Point point, Shapes before,
                                       Shapes after) const {
  const Threat lost = patterns_->point_score(before).threat;
  const Threat gained = patterns_->point_score(after).threat;
  if (lost == gained) return;
  state.threats[side][lost].remove(point);
  if (gained != Threat::none) state.threats[side][gained].add(point);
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
