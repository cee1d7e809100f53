#include "engine/janggi/nnue/evaluator.hpp"

#include <algorithm>

namespace daeguk::engine::janggi {
namespace {

constexpr Network::Row no_row{};
constexpr Score eval_limit = max_eval / 2;  // Leaves room for the search's margins.

}  // namespace

Evaluator::Evaluator(const Game& game, const Network* network, const Kernels& kernels)
    : network_(network), psqt_(network != nullptr ? network->psqt : classical_psqt()), kernels_(kernels) {
  const Position& position = game.position();
  State& start = states_[0];
  start.psqt_score = -psqt_.deom;
  for (const Square square : position.occupied())
    start.psqt_score += psqt_for_cho(position.at(square), square);
  if (network == nullptr) return;
  start.pieces = position.occupied().count();
  for (const Side perspective : both_sides) {
    Network::Row& accumulator = start.accumulator_of(perspective);
    const auto add = [&](int input) {
      kernels_.update(accumulator, accumulator, network->rows[input], no_row, no_row);
    };
    accumulator = network->rows[inputs::of(perspective)];
    add(inputs::of(game.rule_set()));
    for (const Square square : position.occupied()) add(inputs::of(perspective, position.at(square), square));
  }
}

Score Evaluator::psqt_for_cho(Piece piece, Square square) const {
  const Score value = psqt_.value[kind_of(piece)][relative_square[side_of(piece)][square]];
  return side_of(piece) == cho ? value : -value;
}

void Evaluator::update(State& state, State& before) const {
  const auto [from, to] = state.move;
  state.psqt_score = before.psqt_score + psqt_for_cho(state.mover, to) - psqt_for_cho(state.mover, from) -
                     psqt_for_cho(state.victim, to);
  if (network_ == nullptr) return;
  state.pieces = before.pieces - (state.victim != Piece::none ? 1 : 0);
  for (const Side perspective : both_sides) {
    const auto row_of = [&](Piece piece, Square square) -> const Network::Row& {
      return piece == Piece::none ? no_row : network_->rows[inputs::of(perspective, piece, square)];
    };
    kernels_.update(state.accumulator_of(perspective), before.accumulator_of(perspective),
                    row_of(state.mover, to), row_of(state.mover, from), row_of(state.victim, to));
  }
}

Score Evaluator::evaluate(const Position& position, int moves_left) {
  for (; computed_ < top_; ++computed_) update(states_[computed_ + 1], states_[computed_]);
  State& now = states_[top_];
  const Side mover = position.to_move();
  const Score psqt_score = mover == cho ? now.psqt_score : -now.psqt_score;
  if (network_ == nullptr) return psqt_score;

  constexpr std::int64_t scale =
      std::int64_t{Network::row_scale} * Network::row_scale * Network::output_scale;
  const int bucket = Network::output_bucket(now.pieces);
  const Network::Output& weights = network_->outputs[bucket];
  const std::int64_t output = std::int64_t{kernels_.propagate(now.accumulator_of(mover), weights.mover)} +
                              kernels_.propagate(now.accumulator_of(other(mover)), weights.other);
  const Score lead = network_->lead[Network::lead_bucket(moves_left)];
  const Score total = psqt_score + static_cast<Score>(output * Network::score_scale / scale) +
                      kernels_.weigh_attacks(position, network_->attacks) + network_->tempo[bucket] +
                      (position.leader() == mover ? lead : -lead);
  return std::clamp(total, -eval_limit, eval_limit);
}

}  // namespace daeguk::engine::janggi
