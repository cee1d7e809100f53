// The training target of each sample: the mover's probability of winning.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "engine/training/janggi/sample.hpp"

namespace daeguk::training {

inline float win_probability_of(float score) {
  // The score that makes the odds e to 1. It keeps a point worth about 100.
  constexpr float sigmoid_scale = 450;
  return 1 / (1 + std::exp(-score / sigmoid_scale));
}

struct LabelledSample {
  Sample sample;
  float win_probability;
};

// A search's own score knows little more than the evaluation, and a game's result is mostly luck. So the
// target is TD(lambda): the discounted mean of the scores from that position on, and at last of the result.
// `horizon` is how many moves ahead that looks on average. The samples are in the order of play.
void add_td_targets(std::vector<LabelledSample>& dataset, std::span<const Sample> samples, int horizon);

}  // namespace daeguk::training
