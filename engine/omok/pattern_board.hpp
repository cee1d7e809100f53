// A board that knows the pattern that a stone of either side would make on every empty point. It is updated
// incrementally: a move changes only the points on its four lines.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/omok/point_set.hpp"

namespace daeguk::engine::omok {

class PatternBoard {
 public:
  explicit PatternBoard(const Game& game);

  const Board& board() const { return board_; }
  Side to_move() const { return to_move_; }
  std::uint64_t key() const { return current().key; }

  // `point` is empty.
  void play(Point point);
  void undo();

  // Of an empty point.
  Shapes shapes(Side side, Point point) const { return shapes_[point][side]; }
  PointScore point_score(Side side, Point point) const { return patterns_->point_score(shapes(side, point)); }

  // These sets hold empty points, legal or not.
  const PointSet& points(Side side, Threat threat) const { return current().threats[side][threat]; }
  PointSet four_points(Side side) const {
    return points(side, Threat::four) | points(side, Threat::winning_four);
  }
  PointSet near_stones() const { return current().near & empty_points(); }
  // Those, and the points three from a stone along a line.
  PointSet within_reach() const { return current().in_reach & empty_points(); }
  PointSet empty_points() const { return current().empty; }

  bool is_legal(Side side, Point point) const {
    return daeguk::omok::is_legal(board_, rule_set_, side, point);
  }
  PointSet legal_among(Side side, PointSet candidates) const;
  std::optional<Point> legal_winning_four(Side side) const;
  // Where a five could follow if `side` played on this empty point.
  PointSet fives_after(Side side, Point point) const;

 private:
  // The part that is cheaper to copy than to take back.
  struct State {
    BySide<ByThreat<PointSet>> threats;
    PointSet empty;
    PointSet near;  // Within two of a stone.
    PointSet in_reach;
    std::uint64_t key = 0;
    Point move{};
    std::size_t changes_before = 0;
  };
  struct Change {
    Point point;
    BySide<Shapes> before;
  };

  const State& current() const { return states_.back(); }
  Line line(Side side, Point point, Direction direction) const {
    return board_.line(side, point, direction, exact_[side]);
  }
  void for_each_neighbour(Point point, const auto& visit) const;
  void update_shapes(State& state, Point point, Direction direction);
  void update_point(State& state, Side side, Point point, Shapes before, Shapes after) const;

  const PatternTables* patterns_ = &PatternTables::tables();
  Board board_;
  RuleSet rule_set_;
  BySide<bool> exact_;
  Offsets that_matter_;  // The fifth point each way only tells a five from an overline.
  Side to_move_;
  ByPoint<ByDirection<BySide<std::uint16_t>>> line_indices_;
  ByPoint<BySide<Shapes>> shapes_;
  std::vector<State> states_;
  std::vector<Change> changes_;
};

}  // namespace daeguk::engine::omok
