// Omok's static evaluation and policy. A stone changes the accumulators of the points on its four lines, and
// no others.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/omok/nnue/network.hpp"

namespace daeguk::engine::omok {

// A logit of one, which makes a move e times as likely.
inline constexpr int logit_scale = 64;

struct PolicyMove {
  Point point;
  int logit;
};

class Evaluator {
 public:
  struct Evaluation {
    Side mover;
    Score score;  // It is never decisive.
    Vector<Network::hidden> hidden;
  };

  Evaluator(const Game& game, const Network& network);

  // `point` is empty. Many positions are never evaluated, so the update is lazy.
  void push(Side side, Point point) { stones_.push_back({side, point}); }
  void pop();

  Evaluation evaluate(Side mover);
  // Sets the logits of empty points, from this position's evaluation.
  void set_logits(const Evaluation& evaluation, std::span<PolicyMove> moves) const;

 private:
  struct alignas(32) Accumulator : std::array<std::int16_t, Network::width> {};
  struct Stone {
    Side side;
    Point point;
  };

  void place(Stone stone);
  void lift(Stone stone);
  void change_lines(Point point, int digit, const auto& on_change);

  const Network& network_;
  RuleSet rule_set_;
  ByPoint<bool> taken_;
  ByPoint<ByDirection<std::uint16_t>> patterns_;
  ByPoint<Accumulator> accumulators_;  // A point that is taken keeps its own, for the undo.
  std::vector<Stone> stones_;
  std::vector<Accumulator> totals_;  // Before the first of `stones_`, and after each that has been placed.
};

}  // namespace daeguk::engine::omok
