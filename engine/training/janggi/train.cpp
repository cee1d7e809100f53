#include "engine/training/janggi/train.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <stdexcept>

namespace daeguk::training {
namespace {

constexpr std::size_t batch_size = 2048;
constexpr std::size_t validation_ratio = 50;
constexpr double initial_learning_rate = 0.0015;
constexpr double final_learning_rate = 0.00003;
constexpr double decay_per_epoch = 1000;  // Weight decay. Each step has less, the more samples there are.
constexpr double max_decay = 5;

float cosine_learning_rate(double progress) {
  return static_cast<float>(
      std::lerp(final_learning_rate, initial_learning_rate, (1 + std::cos(std::numbers::pi * progress)) / 2));
}

}  // namespace

Model train(std::vector<LabelledSample> all, const TrainOptions& options,
            const std::function<void(const EpochLoss&)>& report) {
  if (all.size() < validation_ratio) throw std::invalid_argument("there are too few positions to learn from");
  const std::span validation = std::span(all).last(all.size() / validation_ratio);
  const std::span training = std::span(all).first(all.size() - validation.size());
  const auto count = static_cast<double>(training.size());
  const auto decay = static_cast<float>(std::min(decay_per_epoch * batch_size / count, max_decay));
  Random random(options.seed);
  Model model(options.parts, random);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    random.shuffle(training);
    EpochLoss loss{epoch + 1};
    for (std::size_t first = 0; first < training.size(); first += batch_size) {
      for (const LabelledSample& labelled :
           training.subspan(first, std::min(batch_size, training.size() - first)))
        loss.training += model.accumulate_gradient(Example(labelled, random.chance(50))) / count;
      model.step(
          {cosine_learning_rate((epoch + static_cast<double>(first) / count) / options.epochs), decay});
    }
    for (const LabelledSample& labelled : validation)
      loss.validation += model.loss(Example(labelled, false)) / static_cast<double>(validation.size());
    report(loss);
  }
  return model;
}

}  // namespace daeguk::training
