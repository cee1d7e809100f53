#include "engine/training/janggi/model.hpp"

#include <algorithm>
#include <cmath>

#include "engine/neural/vectorised.hpp"

namespace daeguk::training {
namespace {

namespace inputs = engine::janggi::inputs;

constexpr std::size_t width = Network::width;
constexpr std::size_t kinds = all_kinds.size();
constexpr std::size_t lead_at = Network::output_buckets;
constexpr std::size_t deom_at = lead_at + Network::lead_buckets;

constexpr float unit = Network::score_scale;
constexpr float no_limit = 30;
// Shares of the decay. What holds for every square needs none, and what holds for one alone needs most.
constexpr float square_decay = 1;
constexpr float output_decay = 0.3F;
constexpr float attack_decay = 0.1F;

constexpr auto mirror_images = [] {
  BySquare<Square> images;
  for (const Square square : whole_board)
    images[square] = square_at(file_count - 1 - file_of(square), rank_of(square));
  return images;
}();

float clipped(float sum) { return std::min(std::max(sum, 0.0F), 1.0F); }
std::int16_t rounded(float weight, float scale) {
  return static_cast<std::int16_t>(std::lround(weight * scale));
}

void randomise(std::vector<float>& weights, float reach, Random& random) {
  for (float& weight : weights) weight = reach * static_cast<float>(random.between(-1000, 1000)) / 1000;
}

// Each piece is one of its owner's input features, and that gives its index in the piece-square table.
void for_each_psqt_index(const Example& example, const auto& visit) {
  for (int i = 0; i < example.pieces; ++i) {
    const unsigned owner = example.inputs[0][i] / unsigned{square_count} % 2;  // As a perspective.
    const unsigned input = example.inputs[owner][i];
    visit(input - input / (2 * square_count) * square_count, 1 - 2 * static_cast<float>(owner));
  }
}

}  // namespace

Example::Example(const LabelledSample& labelled, bool mirrored)
    : lead_bucket(Network::lead_bucket(labelled.sample.moves_left())),
      deom_sign(labelled.sample.to_move() == han ? 1 : -1),
      lead_sign(labelled.sample.mover_leads() ? 1 : -1),
      target(labelled.win_probability) {
  const Side mover = labelled.sample.to_move();
  const auto add = [&](int index, const auto& input_for) {
    inputs[0][index] = static_cast<std::uint16_t>(input_for(mover));
    inputs[1][index] = static_cast<std::uint16_t>(input_for(other(mover)));
  };
  int count = 0;
  labelled.sample.for_each_piece([&](Piece piece, Square square) {
    const Square at = mirrored ? mirror_images[square] : square;
    add(count++, [&](Side perspective) { return inputs::of(perspective, piece, at); });
  });
  add(count, [](Side perspective) { return inputs::of(perspective); });
  add(count + 1, [&](Side /*perspective*/) { return inputs::of(labelled.sample.rule_set()); });
  engine::janggi::AttackInputs::for_each(labelled.sample.position(), [&](int input) {
    attacks[attack_count++] = static_cast<std::uint16_t>(input);
  });
  pieces = count;
  output_bucket = Network::output_bucket(count);
}

Model::Parameters::Parameters(std::size_t count, float max_weight, float weight_decay)
    : weights(count),
      gradient(count),
      first_moment(count),
      second_moment(count),
      limit(max_weight),
      decay(weight_decay) {}

DAEGUK_VECTORISED void Model::Parameters::step(StepSize size) {
  const float kept = 1 - size.learning_rate * size.decay * decay;
  const float bound = limit;
  constexpr float tiny = 1e-12F;  // Keeps an unused weight's moments from becoming denormal, which is slow.
  for (std::size_t i = 0; i < weights.size(); ++i) {
    first_moment[i] = 0.9F * first_moment[i] + 0.1F * gradient[i] + tiny;
    second_moment[i] = 0.999F * second_moment[i] + 0.001F * gradient[i] * gradient[i] + tiny;
  }
  for (std::size_t i = 0; i < weights.size(); ++i)
    weights[i] = std::min(
        std::max(weights[i] * kept - size.learning_rate * first_moment[i] / std::sqrt(second_moment[i]),
                 -bound),
        bound);
  std::ranges::fill(gradient, 0.0F);
}

Model::FactorisedParameters::FactorisedParameters(std::size_t groups, std::size_t weights_each,
                                                  std::size_t extra, float limit)
    : width(weights_each),
      own((groups * square_count + extra) * width, limit / 2, square_decay),
      shared(groups * width, limit / 2, 0),
      sums(own.weights.size()) {}

DAEGUK_VECTORISED void Model::FactorisedParameters::step(StepSize size) {
  for (std::size_t row = 0; row < shared.weights.size() / width * square_count; ++row) {
    float* group = &shared.gradient[row / square_count * width];
    for (std::size_t i = 0; i < width; ++i) group[i] += own.gradient[row * width + i];
  }
  own.step(size);
  shared.step(size);
  add_up();
}

DAEGUK_VECTORISED void Model::FactorisedParameters::add_up() {
  sums = own.weights;
  for (std::size_t row = 0; row < shared.weights.size() / width * square_count; ++row) {
    const float* group = &shared.weights[row / square_count * width];
    for (std::size_t i = 0; i < width; ++i) sums[row * width + i] += group[i];
  }
}

Model::Model(Parts parts, Random& random)
    : parts_(parts),
      rows_(2 * kinds, width, inputs::count - inputs::piece_count,
            float{Network::max_row_weight} / Network::row_scale),
      psqt_(kinds, 1, 0, no_limit),
      outputs_(2 * width * Network::output_buckets, float{Network::max_output_weight} / Network::output_scale,
               output_decay),
      attacks_(engine::janggi::AttackInputs::count, no_limit, attack_decay),
      terms_(deom_at + 1, no_limit, 0) {
  const engine::janggi::PieceSquareTable& classical = engine::janggi::classical_psqt();
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const auto value = static_cast<float>(engine::janggi::value_of(all_kinds[kind]));
    psqt_.shared.weights[kind] = value / unit;
    for (const Square square : whole_board) {
      psqt_.own.weights[kind * square_count + static_cast<std::size_t>(square)] =
          (static_cast<float>(classical.value[all_kinds[kind]][square]) - value) / unit;
    }
  }
  terms_.weights[deom_at] = static_cast<float>(classical.deom) / unit;
  if (parts == Parts::all) {
    randomise(rows_.own.weights, 0.05F, random);
    randomise(outputs_.weights, 0.1F, random);
    // Each activation starts inside the range where it has a gradient.
    for (const Side side : both_sides) std::fill_n(rows_.own.row(inputs::of(side)), width, 0.3F);
  }
  rows_.add_up();
  psqt_.add_up();
}

DAEGUK_VECTORISED float Model::forward(const Example& example, Accumulators& accumulators) const {
  const std::vector<float>& terms = terms_.weights;
  float total = terms[example.output_bucket] + example.lead_sign * terms[lead_at + example.lead_bucket] +
                example.deom_sign * terms[deom_at];
  for_each_psqt_index(example, [&](std::size_t index, float sign) { total += sign * psqt_.sums[index]; });
  for (int i = 0; i < example.attack_count; ++i) total += attacks_.weights[example.attacks[i]];
  if (parts_ == Parts::psqt) return total;
  for (std::size_t perspective = 0; perspective < 2; ++perspective) {
    Row sums{};
    for (int index = 0; index < example.pieces + 2; ++index) {
      const float* row = &rows_.sums[example.inputs[perspective][index] * width];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < width; ++i) sums[i] += row[i];
    }
    const float* weights =
        &outputs_.weights[(2 * static_cast<std::size_t>(example.output_bucket) + perspective) * width];
    for (std::size_t i = 0; i < width; ++i) total += weights[i] * clipped(sums[i]) * clipped(sums[i]);
    accumulators[perspective] = sums;
  }
  return total;
}

DAEGUK_VECTORISED void Model::backward(const Example& example, const Accumulators& accumulators,
                                       float output_gradient) {
  terms_.gradient[example.output_bucket] += output_gradient;
  terms_.gradient[lead_at + example.lead_bucket] += example.lead_sign * output_gradient;
  terms_.gradient[deom_at] += example.deom_sign * output_gradient;
  for_each_psqt_index(
      example, [&](std::size_t index, float sign) { psqt_.own.gradient[index] += sign * output_gradient; });
  for (int i = 0; i < example.attack_count; ++i) attacks_.gradient[example.attacks[i]] += output_gradient;
  if (parts_ == Parts::psqt) return;
  for (std::size_t perspective = 0; perspective < 2; ++perspective) {
    const std::size_t first = (2 * static_cast<std::size_t>(example.output_bucket) + perspective) * width;
    Row gradients;
    for (std::size_t i = 0; i < width; ++i) {
      const float level = clipped(accumulators[perspective][i]);
      gradients[i] = 2 * output_gradient * outputs_.weights[first + i] * (level < 1 ? level : 0);
    }
    for (std::size_t i = 0; i < width; ++i)
      outputs_.gradient[first + i] +=
          output_gradient * clipped(accumulators[perspective][i]) * clipped(accumulators[perspective][i]);
    for (int index = 0; index < example.pieces + 2; ++index) {
      float* row = &rows_.own.gradient[example.inputs[perspective][index] * width];
      for (std::size_t i = 0; i < width; ++i) row[i] += gradients[i];
    }
  }
}

Score Model::evaluate(const Example& example) const {
  Accumulators accumulators;
  return static_cast<Score>(std::lround(forward(example, accumulators) * unit));
}

float Model::loss(const Example& example) const {
  Accumulators accumulators;
  const float error = win_probability_of(forward(example, accumulators) * unit) - example.target;
  return error * error;
}

float Model::accumulate_gradient(const Example& example) {
  Accumulators accumulators;
  const float chance = win_probability_of(forward(example, accumulators) * unit);
  const float error = chance - example.target;
  backward(example, accumulators, error * chance * (1 - chance));  // Adam has no use for constant factors.
  return error * error;
}

void Model::step(StepSize size) {
  ++steps_;
  // Adam's bias correction.
  size.learning_rate *=
      static_cast<float>(std::sqrt(1 - std::pow(0.999, steps_)) / (1 - std::pow(0.9, steps_)));
  psqt_.step(size);
  terms_.step(size);
  attacks_.step(size);
  if (parts_ == Parts::psqt) return;
  rows_.step(size);
  outputs_.step(size);
}

std::unique_ptr<Network> Model::quantised() const {
  auto network = std::make_unique<Network>();
  const auto copy = [](const std::vector<float>& from, std::size_t first, auto& to, float scale) {
    for (std::size_t i = 0; i < to.size(); ++i) to[i] = rounded(from[first + i], scale);
  };
  for (std::size_t input = 0; input < network->rows.size(); ++input)
    copy(rows_.sums, input * width, network->rows[input], Network::row_scale);
  for (std::size_t output_bucket = 0; output_bucket < Network::output_buckets; ++output_bucket) {
    copy(outputs_.weights, 2 * output_bucket * width, network->outputs[output_bucket].mover,
         Network::output_scale);
    copy(outputs_.weights, (2 * output_bucket + 1) * width, network->outputs[output_bucket].other,
         Network::output_scale);
  }
  for (std::size_t kind = 0; kind < kinds; ++kind)
    copy(psqt_.sums, kind * square_count, network->psqt.value[all_kinds[kind]].values, unit);
  network->psqt.deom = rounded(terms_.weights[deom_at], unit);
  copy(attacks_.weights, 0, network->attacks, unit);
  copy(terms_.weights, 0, network->tempo, unit);
  copy(terms_.weights, lead_at, network->lead, unit);
  return network;
}

}  // namespace daeguk::training
