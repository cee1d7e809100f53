// The two sides of any game, and a pair of values indexed by them.
#pragma once

#include <array>
#include <cstdint>

#include "shared-rules/enum_array.hpp"

namespace daeguk {

// `first` moves first from the game's usual start. Each game has its own names for the two.
enum class Side : std::uint8_t { first, second };

inline constexpr std::array both_sides{Side::first, Side::second};

constexpr Side other(Side side) { return static_cast<Side>(static_cast<unsigned>(side) ^ 1U); }

template <class T>
using BySide = EnumArray<Side, T, 2>;

}  // namespace daeguk
