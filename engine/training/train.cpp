#include "engine/training/train.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <stdexcept>

namespace daeguk::training {
namespace {

constexpr std::size_t batch_size = 2048;
constexpr std::size_t one_held_out_in = 50;
constexpr double first_rate = 0.0015;
constexpr double last_rate = 0.00003;
constexpr double decay_per_epoch = 1000;  // So each step has less, the more lessons there are.
constexpr double most_decay = 5;

float rate_at(double progress) {
  return static_cast<float>(
      std::lerp(last_rate, first_rate, (1 + std::cos(std::numbers::pi * progress)) / 2));
}

}  // namespace

Model fit(std::vector<Lesson> all, const Course& course, const std::function<void(const Marks&)>& report) {
  if (all.size() < one_held_out_in) throw std::invalid_argument("there are too few positions to learn from");
  const std::span held_out = std::span(all).last(all.size() / one_held_out_in);
  const std::span lessons = std::span(all).first(all.size() - held_out.size());
  const auto count = static_cast<double>(lessons.size());
  const auto decay = static_cast<float>(std::min(decay_per_epoch * batch_size / count, most_decay));
  Random random(course.seed);
  Model model(course.parts, random);
  for (int epoch = 0; epoch < course.epochs; ++epoch) {
    random.shuffle(lessons);
    Marks marks{epoch + 1};
    for (std::size_t first = 0; first < lessons.size(); first += batch_size) {
      for (const Lesson& lesson : lessons.subspan(first, std::min(batch_size, lessons.size() - first)))
        marks.studied += model.study(Example(lesson, random.chance(50))) / count;
      model.step({rate_at((epoch + static_cast<double>(first) / count) / course.epochs), decay});
    }
    for (const Lesson& lesson : held_out)
      marks.held_out += model.loss(Example(lesson, false)) / static_cast<double>(held_out.size());
    report(marks);
  }
  return model;
}

}  // namespace daeguk::training
