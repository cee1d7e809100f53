#include "engine/training/targets.hpp"

#include <algorithm>
#include <ranges>

namespace daeguk::training {

void add_lessons(std::vector<Lesson>& lessons, std::span<const Sample> samples, int horizon) {
  const float carried = static_cast<float>(horizon) / static_cast<float>(horizon + 1);  // By each move.
  const std::size_t first = lessons.size();
  const Sample* next = nullptr;
  float chos_chance = 0;
  for (const Sample& sample : std::views::reverse(samples)) {
    const auto for_cho = [&](float chance) { return sample.to_move() == cho ? chance : 1 - chance; };
    const int gap = next != nullptr ? sample.moves_left() - next->moves_left() : 0;
    if (gap <= 0) chos_chance = for_cho(sample.mover_won() ? 1 : 0);  // The last of its game.
    const float own = for_cho(chance_of(static_cast<float>(sample.score())));
    chos_chance = std::lerp(own, chos_chance, std::pow(carried, static_cast<float>(std::max(gap, 1))));
    lessons.push_back({sample, for_cho(chos_chance)});
    next = &sample;
  }
  std::ranges::reverse(std::span(lessons).subspan(first));
}

}  // namespace daeguk::training
