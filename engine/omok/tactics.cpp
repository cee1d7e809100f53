#include "engine/omok/tactics.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

// A winning four is stopped on its own point, or by taking one of its two five points beforehand. A four of
// one's own puts it off. Nothing if the other side has no legal winning four.
std::optional<PointSet> defences_to_three(const PatternBoard& board) {
  const Side us = board.to_move();
  std::optional<PointSet> blocks;
  for (PointSet rest = board.points(other(us), Threat::winning_four); !rest.empty();) {
    const Point point = rest.take();
    if (!board.is_legal(other(us), point)) continue;
    PointSet stops = board.fives_after(other(us), point);
    if (stops.size() > 2) stops = {};
    stops.add(point);
    blocks = blocks ? *blocks & stops : stops;
  }
  if (!blocks) return std::nullopt;
  return *blocks | board.four_points(us);
}

}  // namespace

ThreatStatus threat_status(const PatternBoard& board, int ply) {
  const Side us = board.to_move();
  if (!board.points(us, Threat::five).empty()) return {mate_at(ply + 1)};
  if (const PointSet& fives = board.points(other(us), Threat::five); !fives.empty()) {
    if (fives.size() == 1 && board.is_legal(us, fives.first())) return {{}, OpponentThreat::four, fives};
    // A side with no legal point at all draws before the five is made.
    return {board.legal_among(us, board.empty_points()).empty() ? 0 : -mate_at(ply + 2)};
  }
  if (board.legal_winning_four(us)) return {mate_at(ply + 3)};
  if (const auto defences = defences_to_three(board)) return {{}, OpponentThreat::three, *defences};
  return {};
}

// NOLINTNEXTLINE(*-member-init): only the first `left_` entries are read.
MovePicker::MovePicker(const PatternBoard& board, PointSet points, std::optional<Point> tt_move)
    : board_(&board) {
  constexpr int above_all = 1 << 20;
  const Side us = board.to_move();
  while (!points.empty()) {
    const Point point = points.take();
    const int priority = point == tt_move ? above_all
                                          : 3 * board.point_score(us, point).value +
                                                2 * board.point_score(other(us), point).value;
    entries_[left_++] = static_cast<std::uint32_t>(priority) << 8 | static_cast<std::uint32_t>(point);
  }
}

// Most nodes try a move or two, so the rest are neither sorted nor judged.
std::optional<Point> MovePicker::next() {
  while (left_ > 0) {
    std::uint32_t& best = *std::max_element(entries_.begin(), entries_.begin() + left_);
    const auto point = static_cast<Point>(best & 0xFF);
    best = entries_[--left_];
    if (board_->is_legal(board_->to_move(), point)) return point;
  }
  return std::nullopt;
}

}  // namespace daeguk::engine::omok
