// Fits a model to lessons.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/training/model.hpp"

namespace daeguk::training {

struct Course {
  Model::Parts parts = Model::Parts::all;
  int epochs = 10;
  std::uint64_t seed = 1;
};

struct Marks {
  int epoch;
  double studied;   // The mean loss on the lessons that it learns from,
  double held_out;  // and on those that it never does.
};

// The last fiftieth of the lessons is held out. They are in the order of play, so that is whole games. Throws
// std::invalid_argument if there are too few.
Model fit(std::vector<Lesson> all, const Course& course, const std::function<void(const Marks&)>& report);

}  // namespace daeguk::training
