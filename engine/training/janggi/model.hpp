// The NNUE in floating point, with backpropagation. An output of one is a score of Network::score_scale.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "engine/janggi/nnue/network.hpp"
#include "engine/training/janggi/targets.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::training {

using engine::janggi::Network;

// A labelled sample as input features.
struct Example {
  // The rules are the same to left and right, so a `mirrored` position is worth the same.
  Example(const LabelledSample& labelled, bool mirrored);

  // The mover's perspective, then the other's. Pieces come first.
  std::array<std::array<std::uint16_t, 34>, 2> inputs;
  std::array<std::uint16_t, engine::janggi::AttackInputs::most_active> attacks;
  int attack_count = 0;
  int pieces = 0;
  int output_bucket;
  int lead_bucket;
  float deom_sign;
  float lead_sign;
  float target;  // The mover's probability of winning.
};

class Model {
 public:
  enum class Parts : std::uint8_t { psqt, all };

  struct StepSize {
    float learning_rate;
    float decay;  // Weight decay, against overfitting.
  };

  // It starts out as the classical piece-square table.
  Model(Parts parts, Random& random);

  // Both return the squared error in the probability of winning.
  float loss(const Example& example) const;
  float accumulate_gradient(const Example& example);
  Score evaluate(const Example& example) const;
  // Moves every weight by AdamW, and clears the gradient.
  void step(StepSize size);

  std::unique_ptr<Network> quantised() const;

 private:
  struct alignas(64) Row : std::array<float, Network::width> {};
  using Accumulators = std::array<Row, 2>;

  // Weights, with their gradients and Adam's moments.
  struct Parameters {
    Parameters(std::size_t count, float max_weight, float weight_decay);
    float* row(std::size_t index) { return &weights[index * Network::width]; }
    void step(StepSize size);

    std::vector<float> weights;
    std::vector<float> gradient;
    std::vector<float> first_moment;
    std::vector<float> second_moment;
    float limit;
    float decay;
  };

  // Feature factorisation: a weight for a piece on a square is the sum of its own and of one for all the
  // squares, from which the rare squares learn.
  struct FactorisedParameters {
    FactorisedParameters(std::size_t groups, std::size_t weights_each, std::size_t extra, float limit);
    void step(StepSize size);
    void add_up();

    std::size_t width;
    Parameters own;
    Parameters shared;
    std::vector<float> sums;
  };

  float forward(const Example& example, Accumulators& accumulators) const;
  void backward(const Example& example, const Accumulators& accumulators, float output_gradient);

  Parts parts_;
  int steps_ = 0;
  FactorisedParameters rows_;
  FactorisedParameters psqt_;
  Parameters outputs_;
  Parameters attacks_;
  Parameters terms_;  // The tempo of each output bucket, the lead of each lead bucket, and the deom.
};

}  // namespace daeguk::training
