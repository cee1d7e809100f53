#include "engine/omok/tactics.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

// A winning four is stopped on its own point, or by taking one of its two five points beforehand. A four of
// one's own puts it off. Nothing if the other side has no legal winning four.
std::optional<PointSet> answers_to_three(const Field& field) {
  const Side us = field.to_move();
  std::optional<PointSet> blocks;
  for (PointSet rest = field.points(other(us), Threat::winning_four); !rest.empty();) {
    const Point point = rest.take();
    if (!field.is_legal(other(us), point)) continue;
    PointSet stops = field.fives_after(other(us), point);
    if (stops.size() > 2) stops = {};
    stops.add(point);
    blocks = blocks ? *blocks & stops : stops;
  }
  if (!blocks) return std::nullopt;
  return *blocks | field.four_points(us);
}

}  // namespace

Situation situation_of(const Field& field, int ply) {
  const Side us = field.to_move();
  if (!field.points(us, Threat::five).empty()) return {mate_at(ply + 1)};
  if (const PointSet& fives = field.points(other(us), Threat::five); !fives.empty()) {
    if (fives.size() == 1 && field.is_legal(us, fives.first())) return {{}, Pressure::four, fives};
    // A side with no legal point at all draws before the five is made.
    return {field.legal_among(us, field.empty_points()).empty() ? 0 : -mate_at(ply + 2)};
  }
  if (field.legal_winning_four(us)) return {mate_at(ply + 3)};
  if (const auto answers = answers_to_three(field)) return {{}, Pressure::three, *answers};
  return {};
}

// NOLINTNEXTLINE(*-member-init): only the first `left_` entries are read.
MovePicker::MovePicker(const Field& field, PointSet points, std::optional<Point> favourite) : field_(&field) {
  constexpr int above_all = 1 << 20;
  const Side us = field.to_move();
  while (!points.empty()) {
    const Point point = points.take();
    const int priority = point == favourite
                             ? above_all
                             : 3 * field.merit(us, point).value + 2 * field.merit(other(us), point).value;
    entries_[left_++] = static_cast<std::uint32_t>(priority) << 8 | static_cast<std::uint32_t>(point);
  }
}

// Most nodes try a move or two, so the rest are neither sorted nor judged.
std::optional<Point> MovePicker::next() {
  while (left_ > 0) {
    std::uint32_t& best = *std::max_element(entries_.begin(), entries_.begin() + left_);
    const auto point = static_cast<Point>(best & 0xFF);
    best = entries_[--left_];
    if (field_->is_legal(field_->to_move(), point)) return point;
  }
  return std::nullopt;
}

}  // namespace daeguk::engine::omok
