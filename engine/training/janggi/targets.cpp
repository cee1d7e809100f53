#include "engine/training/janggi/targets.hpp"

#include <algorithm>
#include <ranges>

namespace daeguk::training {

void add_td_targets(std::vector<LabelledSample>& dataset, std::span<const Sample> samples, int horizon) {
  const float lambda = static_cast<float>(horizon) / static_cast<float>(horizon + 1);  // By each move.
  const std::size_t first = dataset.size();
  const Sample* next = nullptr;
  float cho_probability = 0;
  for (const Sample& sample : std::views::reverse(samples)) {
    const auto for_cho = [&](float chance) { return sample.to_move() == cho ? chance : 1 - chance; };
    const int gap = next != nullptr ? sample.moves_left() - next->moves_left() : 0;
    if (gap <= 0) cho_probability = for_cho(sample.mover_won() ? 1 : 0);  // The last of its game.
    const float own = for_cho(win_probability_of(static_cast<float>(sample.score())));
    cho_probability = std::lerp(own, cho_probability, std::pow(lambda, static_cast<float>(std::max(gap, 1))));
    dataset.push_back({sample, for_cho(cho_probability)});
    next = &sample;
  }
  std::ranges::reverse(std::span(dataset).subspan(first));
}

}  // namespace daeguk::training
