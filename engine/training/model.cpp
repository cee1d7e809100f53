#include "engine/training/model.hpp"

#include <algorithm>
#include <cmath>

// The hot loops are compiled for each of these, and chosen at run time.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define DAEGUK_VECTORISED [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define DAEGUK_VECTORISED
#endif

namespace daeguk::training {
namespace {

namespace inputs = engine::janggi::inputs;

constexpr std::size_t width = Network::width;
constexpr std::size_t kinds = all_kinds.size();
constexpr std::size_t lead_at = Network::phases;
constexpr std::size_t deom_at = lead_at + Network::stages;

constexpr float unit = Network::score_unit;
constexpr float no_limit = 30;
// Shares of the decay. What holds for every square needs none, and what holds for one alone needs most.
constexpr float square_decay = 1;
constexpr float output_decay = 0.3F;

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

void scatter(std::vector<float>& weights, float reach, Random& random) {
  for (float& weight : weights) weight = reach * static_cast<float>(random.between(-1000, 1000)) / 1000;
}

// Each piece is one of its owner's inputs, and those say which of the places it takes.
void for_each_place(const Example& example, const auto& visit) {
  for (int i = 0; i < example.pieces; ++i) {
    const unsigned owner = example.inputs[0][i] / unsigned{square_count} % 2;  // As a view.
    const unsigned input = example.inputs[owner][i];
    visit(input - input / (2 * square_count) * square_count, 1 - 2 * static_cast<float>(owner));
  }
}

}  // namespace

Example::Example(const Lesson& lesson, bool mirrored)
    : stage(Network::stage_of(lesson.sample.moves_left())),
      deom_sign(lesson.sample.to_move() == han ? 1 : -1),
      lead_sign(lesson.sample.mover_leads() ? 1 : -1),
      target(lesson.chance) {
  const Side mover = lesson.sample.to_move();
  const auto add = [&](int index, const auto& input_for) {
    inputs[0][index] = static_cast<std::uint16_t>(input_for(mover));
    inputs[1][index] = static_cast<std::uint16_t>(input_for(other(mover)));
  };
  int count = 0;
  lesson.sample.for_each_piece([&](Piece piece, Square square) {
    const Square at = mirrored ? mirror_images[square] : square;
    add(count++, [&](Side viewer) { return inputs::of(viewer, piece, at); });
  });
  add(count, [](Side viewer) { return inputs::of(viewer); });
  add(count + 1, [&](Side /*viewer*/) { return inputs::of(lesson.sample.rule_set()); });
  pieces = count;
  phase = Network::phase_of(count);
}

Model::Block::Block(std::size_t count, float most_weight, float weight_decay)
    : weights(count),
      gradient(count),
      momentum(count),
      energy(count),
      most(most_weight),
      decay(weight_decay) {}

DAEGUK_VECTORISED void Model::Block::step(Pace pace) {
  const float kept = 1 - pace.rate * pace.decay * decay;
  const float bound = most;
  constexpr float tiny = 1e-12F;  // Keeps an unused weight's averages from the slow numbers next to zero.
  for (std::size_t i = 0; i < weights.size(); ++i) {
    momentum[i] = 0.9F * momentum[i] + 0.1F * gradient[i] + tiny;
    energy[i] = 0.999F * energy[i] + 0.001F * gradient[i] * gradient[i] + tiny;
  }
  for (std::size_t i = 0; i < weights.size(); ++i)
    weights[i] =
        std::min(std::max(weights[i] * kept - pace.rate * momentum[i] / std::sqrt(energy[i]), -bound), bound);
  std::ranges::fill(gradient, 0.0F);
}

Model::SharedBlock::SharedBlock(std::size_t groups, std::size_t weights_each, std::size_t extra, float most)
    : width(weights_each),
      own((groups * square_count + extra) * width, most / 2, square_decay),
      shared(groups * width, most / 2, 0),
      sums(own.weights.size()) {}

DAEGUK_VECTORISED void Model::SharedBlock::step(Pace pace) {
  for (std::size_t row = 0; row < shared.weights.size() / width * square_count; ++row) {
    float* group = &shared.gradient[row / square_count * width];
    for (std::size_t i = 0; i < width; ++i) group[i] += own.gradient[row * width + i];
  }
  own.step(pace);
  shared.step(pace);
  add_up();
}

DAEGUK_VECTORISED void Model::SharedBlock::add_up() {
  sums = own.weights;
  for (std::size_t row = 0; row < shared.weights.size() / width * square_count; ++row) {
    const float* group = &shared.weights[row / square_count * width];
    for (std::size_t i = 0; i < width; ++i) sums[row * width + i] += group[i];
  }
}

Model::Model(Parts parts, Random& random)
    : parts_(parts),
      rows_(2 * kinds, width, inputs::count - inputs::piece_count,
            float{Network::most_row} / Network::row_unit),
      places_(kinds, 1, 0, no_limit),
      outputs_(2 * width * Network::phases, float{Network::most_output} / Network::output_unit, output_decay),
      terms_(deom_at + 1, no_limit, 0) {
  const engine::janggi::Places& plain = engine::janggi::plain_places();
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const auto value = static_cast<float>(engine::janggi::value_of(all_kinds[kind]));
    places_.shared.weights[kind] = value / unit;
    for (const Square square : whole_board) {
      places_.own.weights[kind * square_count + static_cast<std::size_t>(square)] =
          (static_cast<float>(plain.worth[all_kinds[kind]][square]) - value) / unit;
    }
  }
  terms_.weights[deom_at] = static_cast<float>(plain.deom) / unit;
  if (parts == Parts::all) {
    scatter(rows_.own.weights, 0.05F, random);
    scatter(outputs_.weights, 0.1F, random);
    // Each sum starts inside the range where it has a slope.
    for (const Side side : both_sides) std::fill_n(rows_.own.row(inputs::of(side)), width, 0.3F);
  }
  rows_.add_up();
  places_.add_up();
}

DAEGUK_VECTORISED float Model::forward(const Example& example, Views& views) const {
  const std::vector<float>& terms = terms_.weights;
  float total = terms[example.phase] + example.lead_sign * terms[lead_at + example.stage] +
                example.deom_sign * terms[deom_at];
  for_each_place(example, [&](std::size_t place, float sign) { total += sign * places_.sums[place]; });
  if (parts_ == Parts::places) return total;
  for (std::size_t view = 0; view < 2; ++view) {
    Row sums{};
    for (int index = 0; index < example.pieces + 2; ++index) {
      const float* row = &rows_.sums[example.inputs[view][index] * width];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < width; ++i) sums[i] += row[i];
    }
    const float* weights = &outputs_.weights[(2 * static_cast<std::size_t>(example.phase) + view) * width];
    for (std::size_t i = 0; i < width; ++i) total += weights[i] * clipped(sums[i]) * clipped(sums[i]);
    views[view] = sums;
  }
  return total;
}

DAEGUK_VECTORISED void Model::backward(const Example& example, const Views& views, float slope) {
  terms_.gradient[example.phase] += slope;
  terms_.gradient[lead_at + example.stage] += example.lead_sign * slope;
  terms_.gradient[deom_at] += example.deom_sign * slope;
  for_each_place(example,
                 [&](std::size_t place, float sign) { places_.own.gradient[place] += sign * slope; });
  if (parts_ == Parts::places) return;
  for (std::size_t view = 0; view < 2; ++view) {
    const std::size_t first = (2 * static_cast<std::size_t>(example.phase) + view) * width;
    Row slopes;
    for (std::size_t i = 0; i < width; ++i) {
      const float level = clipped(views[view][i]);
      slopes[i] = 2 * slope * outputs_.weights[first + i] * (level < 1 ? level : 0);
    }
    for (std::size_t i = 0; i < width; ++i)
      outputs_.gradient[first + i] += slope * clipped(views[view][i]) * clipped(views[view][i]);
    for (int index = 0; index < example.pieces + 2; ++index) {
      float* row = &rows_.own.gradient[example.inputs[view][index] * width];
      for (std::size_t i = 0; i < width; ++i) row[i] += slopes[i];
    }
  }
}

Score Model::estimate(const Example& example) const {
  Views views;
  return static_cast<Score>(std::lround(forward(example, views) * unit));
}

float Model::loss(const Example& example) const {
  Views views;
  const float error = chance_of(forward(example, views) * unit) - example.target;
  return error * error;
}

float Model::study(const Example& example) {
  Views views;
  const float chance = chance_of(forward(example, views) * unit);
  const float error = chance - example.target;
  backward(example, views, error * chance * (1 - chance));  // Adam has no use for constant factors.
  return error * error;
}

void Model::step(Pace pace) {
  ++steps_;
  // Both averages start from nothing, and this makes up for it.
  pace.rate *= static_cast<float>(std::sqrt(1 - std::pow(0.999, steps_)) / (1 - std::pow(0.9, steps_)));
  places_.step(pace);
  terms_.step(pace);
  if (parts_ == Parts::places) return;
  rows_.step(pace);
  outputs_.step(pace);
}

std::unique_ptr<Network> Model::quantised() const {
  auto network = std::make_unique<Network>();
  const auto copy = [](const std::vector<float>& from, std::size_t first, auto& to, float scale) {
    for (std::size_t i = 0; i < to.size(); ++i) to[i] = rounded(from[first + i], scale);
  };
  for (std::size_t input = 0; input < network->rows.size(); ++input)
    copy(rows_.sums, input * width, network->rows[input], Network::row_unit);
  for (std::size_t phase = 0; phase < Network::phases; ++phase) {
    copy(outputs_.weights, 2 * phase * width, network->outputs[phase].mover, Network::output_unit);
    copy(outputs_.weights, (2 * phase + 1) * width, network->outputs[phase].other, Network::output_unit);
  }
  for (std::size_t kind = 0; kind < kinds; ++kind)
    copy(places_.sums, kind * square_count, network->places.worth[all_kinds[kind]].values, unit);
  network->places.deom = rounded(terms_.weights[deom_at], unit);
  copy(terms_.weights, 0, network->tempo, unit);
  copy(terms_.weights, lead_at, network->lead, unit);
  return network;
}

}  // namespace daeguk::training
