#include "engine/janggi/nnue/evaluator.hpp"

#include <algorithm>

namespace daeguk::engine::janggi {
namespace {

constexpr Network::Row no_row{};
constexpr Score widest_estimate = max_estimate / 2;  // Leaves room for the search's margins.

}  // namespace

Evaluation::Evaluation(const Game& game, const Network* network, const Kernels& kernels)
    : network_(network), places_(network != nullptr ? network->places : plain_places()), kernels_(kernels) {
  const Position& position = game.position();
  Step& start = steps_[0];
  start.balance = -places_.deom;
  for (const Square square : position.occupied()) start.balance += worth_to_cho(position.at(square), square);
  if (network == nullptr) return;
  start.pieces = position.occupied().count();
  for (const Side viewer : both_sides) {
    Network::Row& view = start.view_of(viewer);
    const auto add = [&](int input) { kernels_.update(view, view, network->rows[input], no_row, no_row); };
    view = network->rows[inputs::of(viewer)];
    add(inputs::of(game.rule_set()));
    for (const Square square : position.occupied()) add(inputs::of(viewer, position.at(square), square));
  }
}

Score Evaluation::worth_to_cho(Piece piece, Square square) const {
  const Score worth = places_.worth[kind_of(piece)][seen_by[side_of(piece)][square]];
  return side_of(piece) == cho ? worth : -worth;
}

void Evaluation::work_out(Step& step, Step& before) const {
  const auto [from, to] = step.move;
  step.balance = before.balance + worth_to_cho(step.mover, to) - worth_to_cho(step.mover, from) -
                 worth_to_cho(step.victim, to);
  if (network_ == nullptr) return;
  step.pieces = before.pieces - (step.victim != Piece::none ? 1 : 0);
  for (const Side viewer : both_sides) {
    const auto row_of = [&](Piece piece, Square square) -> const Network::Row& {
      return piece == Piece::none ? no_row : network_->rows[inputs::of(viewer, piece, square)];
    };
    kernels_.update(step.view_of(viewer), before.view_of(viewer), row_of(step.mover, to),
                    row_of(step.mover, from), row_of(step.victim, to));
  }
}

Score Evaluation::estimate(const Position& position, int moves_left) {
  for (; known_ < top_; ++known_) work_out(steps_[known_ + 1], steps_[known_]);
  Step& now = steps_[top_];
  const Side mover = position.to_move();
  const Score placed = mover == cho ? now.balance : -now.balance;
  if (network_ == nullptr) return placed;

  constexpr std::int64_t unit = std::int64_t{Network::row_unit} * Network::row_unit * Network::output_unit;
  const int phase = Network::phase_of(now.pieces);
  const std::int64_t output =
      kernels_.weigh(now.view_of(mover), now.view_of(other(mover)), network_->outputs[phase]);
  const Score lead = network_->lead[Network::stage_of(moves_left)];
  const Score total = placed + static_cast<Score>(output * Network::score_unit / unit) +
                      network_->tempo[phase] + (position.leader() == mover ? lead : -lead);
  return std::clamp(total, -widest_estimate, widest_estimate);
}

}  // namespace daeguk::engine::janggi
