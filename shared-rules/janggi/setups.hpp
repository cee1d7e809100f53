// The starting positions: each side chooses the order of its horses and elephants.
#pragma once

#include <array>
#include <string_view>

#include "shared-rules/janggi/position.hpp"

namespace daeguk::janggi {

// A code spells the four pieces from the player's own left to right. The first is the default.
inline constexpr std::array<std::string_view, 4> setup_codes{"nbbn", "nbnb", "bnbn", "bnnb"};

// An empty code is the default.
Result<Setup, rules::Objection> starting_setup(const BySide<std::string_view>& codes);

}  // namespace daeguk::janggi
