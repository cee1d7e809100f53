// One scale of skill, from 0 to 100, and what a graded opponent does at each point of it.
#pragma once

#include <array>
#include <utility>

#include "shared-rules/janggi/types.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

struct Habits {
  float depth;        // How far it looks. A fraction is the chance of one ply more.
  float blindness;    // Times `easily_overlooked`, the chance on any one turn that it overlooks a piece.
  float temperature;  // Below 1, it keeps to the likeliest moves more than the people of the archive do.
  float care;         // The logit that it takes off a move for each point that the search sees it lose.
};

// Habits change evenly between these points, which are spaced so that each point of skill is about 19 Elo. At
// the bottom the errors come from oversights, and a low temperature keeps the other moves a person's.
// clang-format off
inline constexpr auto habits_by_skill = std::to_array<std::pair<int, Habits>>({
    // skill depth blindness temperature care
    {0,     {1.0F, 1.70F,    0.35F,      0.0F}},
    {13,    {1.0F, 1.17F,    0.48F,      0.0F}},
    {24,    {1.0F, 0.78F,    0.60F,      0.0F}},
    {43,    {1.3F, 0.33F,    0.70F,      0.0F}},
    {60,    {2.5F, 0.10F,    0.70F,      0.0F}},
    {72,    {3.7F, 0.04F,    0.66F,      0.0F}},
    {88,    {5.5F, 0.005F,   0.62F,      0.0F}},
    {100,   {6.5F, 0.0F,     0.45F,      0.3F}},
});
// clang-format on

// How easily each kind is overlooked, beside an elephant. A cannon's screen comes and goes.
inline constexpr ByKind<float> easily_overlooked{{0, 0.4F, 0.4F, 1, 0.7F, 0.9F, 0.45F, 0}};

inline Habits habits_at(int skill) {
  std::size_t next = 1;
  while (next + 1 < habits_by_skill.size() && habits_by_skill[next].first < skill) ++next;
  const auto& below = habits_by_skill[next - 1];
  const auto& above = habits_by_skill[next];
  const float part = static_cast<float>(skill - below.first) / static_cast<float>(above.first - below.first);
  const auto between = [&](float Habits::* habit) {
    return below.second.*habit + part * (above.second.*habit - below.second.*habit);
  };
  return {between(&Habits::depth), between(&Habits::blindness), between(&Habits::temperature),
          between(&Habits::care)};
}

}  // namespace daeguk::engine::janggi
