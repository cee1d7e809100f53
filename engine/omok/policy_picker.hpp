// The main search's move picker: the TT move, and then the rest as the policy ranks them.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "engine/omok/nnue/evaluator.hpp"
#include "engine/omok/pattern_board.hpp"

namespace daeguk::engine::omok {

class PolicyPicker {
 public:
  // NOLINTNEXTLINE(*-member-init): only the first `left_` entries are read.
  PolicyPicker(const PatternBoard& board, PointSet points, const Evaluator& evaluator,
               const Evaluator::Evaluation& evaluation, std::optional<Point> tt_move)
      : board_(board), tt_move_(tt_move && points.contains(*tt_move) ? *tt_move : no_point) {
    std::array<PolicyMove, point_count> moves;  // NOLINT(*-member-init)
    points.for_each([&](Point point) { moves[left_++].point = point; });
    evaluator.set_logits(evaluation, std::span(moves).first(left_));
    for (std::size_t i = 0; i < left_; ++i)
      keys_[i] = moves[i].logit * 256 + static_cast<int>(moves[i].point);
  }

  // Each legal move once. Its logit is relative to the policy's first choice, so never above 0. The board
  // must be as it was when the picker was made.
  std::optional<PolicyMove> next() {
    if (!std::exchange(tt_move_tried_, true) && tt_move_ != no_point && is_legal(tt_move_))
      return PolicyMove{tt_move_, 0};
    // Most nodes try a move or two, so the rest are neither sorted nor judged.
    while (left_ > 0) {
      const int key = take_best();
      const PolicyMove move{static_cast<Point>(key & 255), key >> 8};
      if (!is_legal(move.point)) continue;
      best_logit_ = std::max(best_logit_, move.logit);
      if (move.point != tt_move_) return PolicyMove{move.point, move.logit - best_logit_};
    }
    return std::nullopt;
  }

 private:
  static constexpr auto no_point = static_cast<Point>(point_count);

  // Two passes with no branch, each of which is vectorised.
  int take_best() {
    int best = keys_[0];
    for (std::size_t i = 0; i < left_; ++i) best = std::max(best, keys_[i]);
    const int last = keys_[--left_];
    for (std::size_t i = 0; i < left_; ++i) keys_[i] = keys_[i] == best ? last : keys_[i];
    return best;
  }
  bool is_legal(Point point) const { return board_.is_legal(board_.to_move(), point); }

  const PatternBoard& board_;
  Point tt_move_;
  bool tt_move_tried_ = false;
  int best_logit_ = std::numeric_limits<int>::min();
  std::size_t left_ = 0;
  std::array<int, point_count> keys_;  // A logit, above the point's eight bits.
};

}  // namespace daeguk::engine::omok
