// The training loop: minibatches, a cosine learning rate schedule, and a validation set.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/training/janggi/model.hpp"

namespace daeguk::training {

struct TrainOptions {
  Model::Parts parts = Model::Parts::all;
  int epochs = 10;
  std::uint64_t seed = 1;
};

struct EpochLoss {
  int epoch;
  double training;    // The mean loss on the training set.
  double validation;  // The mean loss on the validation set.
};

// The last fiftieth of the samples is the validation set. They are in the order of play, so that is whole
// games. Throws std::invalid_argument if there are too few.
Model train(std::vector<LabelledSample> all, const TrainOptions& options,
            const std::function<void(const EpochLoss&)>& report);

}  // namespace daeguk::training
