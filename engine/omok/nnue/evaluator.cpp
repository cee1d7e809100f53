#include "engine/omok/nnue/evaluator.hpp"

#include <algorithm>

#include "engine/neural/vectorised.hpp"

namespace daeguk::engine::omok {
namespace {

static_assert(point_count * Network::max_activation <= INT16_MAX);

constexpr float score_limit = 3000;
constexpr float policy_step = 256;  // The policy's weights are made whole numbers of such parts.

// A point in whose pattern a stone stands, and what one of black's adds to that pattern.
struct Neighbour {
  Point point;
  Direction direction;
  std::uint16_t place;
};

struct LineGeometry {
  ByPoint<std::vector<Neighbour>> neighbours;
  ByPoint<ByDirection<std::uint16_t>> empty_patterns;

  LineGeometry() {
    for (const Point point : all_points) {
      for (const Direction direction : all_directions) {
        add_half(point, direction, -1, pattern::halves);
        add_half(point, direction, 1, 1);
      }
    }
  }

  void add_half(Point middle_point, Direction direction, int sign, int unit) {
    const Offsets points = Board().line(black, middle_point, direction, false).empty;
    int length = 0;
    for (int place = unit; length < pattern::reach && (points >> (reach + sign * (length + 1)) & 1) != 0;
         place *= 3) {
      neighbours[step(middle_point, direction, sign * ++length)].push_back(
          {middle_point, direction, static_cast<std::uint16_t>(place)});
    }
    empty_patterns[middle_point][direction] +=
        static_cast<std::uint16_t>(unit * pattern::first_of_length[length]);
  }
};

const LineGeometry& line_geometry() {
  static const LineGeometry lines;
  return lines;
}

std::int16_t activation(std::int16_t sum) {
  return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), Network::max_activation);
}

int digit_of(Side side) { return side == black ? 1 : 2; }

// Where a channel of the layers, which have the mover's view first, is in an accumulator.
std::size_t view_of(Side mover, std::size_t half) {
  return (mover == black ? half : 1 - half) * Network::channels;
}

}  // namespace

void Evaluator::change_lines(Point point, int digit, const auto& on_change) {
  for (const Neighbour& neighbour : line_geometry().neighbours[point]) {
    if (taken_[neighbour.point]) continue;
    std::uint16_t& pattern = patterns_[neighbour.point][neighbour.direction];
    const Network::Row& lost = network_.rows[pattern];
    pattern = static_cast<std::uint16_t>(pattern + digit * neighbour.place);
    const Network::Row& gained = network_.rows[pattern];
    const Accumulator before = accumulators_[neighbour.point];
    Accumulator after;  // Apart from the board's, so that the compiler need not fear an overlap.
    for (std::size_t i = 0; i < Network::width; ++i) {
      after[i] = static_cast<std::int16_t>(before[i] + gained[i] - lost[i]);
      on_change(i, before[i], after[i]);
    }
    accumulators_[neighbour.point] = after;
  }
}

DAEGUK_VECTORISED void Evaluator::place(Stone stone) {
  Accumulator total = totals_.back();
  const auto count = [&](std::size_t i, std::int16_t before, std::int16_t after) {
    total[i] = static_cast<std::int16_t>(total[i] + activation(after) - activation(before));
  };
  for (std::size_t i = 0; i < Network::width; ++i) count(i, accumulators_[stone.point][i], 0);
  taken_[stone.point] = true;
  change_lines(stone.point, digit_of(stone.side), count);
  totals_.push_back(total);
}

DAEGUK_VECTORISED void Evaluator::lift(Stone stone) {
  change_lines(stone.point, -digit_of(stone.side), [](auto...) {});
  taken_[stone.point] = false;
  totals_.pop_back();
}

Evaluator::Evaluator(const Game& game, const Network& network)
    : network_(network), rule_set_(game.rule_set()), patterns_(line_geometry().empty_patterns), totals_(1) {
  for (const Point point : all_points) {
    for (std::size_t i = 0; i < Network::width; ++i) {
      std::int16_t& sum = accumulators_[point][i];
      for (const Direction direction : all_directions)
        sum = static_cast<std::int16_t>(sum + network.rows[patterns_[point][direction]][i]);
      totals_[0][i] = static_cast<std::int16_t>(totals_[0][i] + activation(sum));
    }
  }
  for (const Point point : all_points) {
    if (!game.board().is_empty(point)) push(game.board().has_stone(black, point) ? black : white, point);
  }
}

void Evaluator::pop() {
  if (totals_.size() > stones_.size()) lift(stones_.back());
  stones_.pop_back();
}

DAEGUK_VECTORISED Evaluator::Evaluation Evaluator::evaluate(Side mover) {
  while (totals_.size() <= stones_.size()) place(stones_[totals_.size() - 1]);
  Vector<Network::width> input;
  for (std::size_t half = 0; half < 2; ++half) {
    std::copy_n(&totals_.back()[view_of(mover, half)], Network::channels, &input[half * Network::channels]);
  }
  const auto hidden = relu(network_.second(relu(network_.first[Network::head_for(rule_set_, mover)](input))));
  const float score = std::clamp(network_.value(hidden)[0] * Network::score_scale, -score_limit, score_limit);
  return {mover, static_cast<Score>(score), hidden};
}

DAEGUK_VECTORISED void Evaluator::set_logits(const Evaluation& evaluation,
                                             std::span<PolicyMove> moves) const {
  const Vector<Network::width> exact = network_.policy(evaluation.hidden);
  Accumulator weights;
  for (std::size_t half = 0; half < 2; ++half) {
    std::int16_t* view = &weights[view_of(evaluation.mover, half)];
    for (std::size_t i = 0; i < Network::channels; ++i) {
      view[i] = static_cast<std::int16_t>(std::clamp<float>(
          exact[half * Network::channels + i] * policy_step * logit_scale, INT16_MIN, INT16_MAX));
    }
  }
  for (PolicyMove& move : moves) {
    int sum = 0;
    for (std::size_t i = 0; i < Network::width; ++i)
      sum += activation(accumulators_[move.point][i]) * weights[i];
    move.logit = sum / static_cast<int>(policy_step);
  }
}

}  // namespace daeguk::engine::omok
