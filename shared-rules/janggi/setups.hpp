// The starting positions: each side chooses the order of its horses and elephants.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "shared-rules/janggi/position.hpp"

namespace daeguk::janggi {

// A code spells the four pieces from the player's own left to right. The first is the default.
inline constexpr std::array<std::string_view, 4> setup_codes{"nbbn", "nbnb", "bnbn", "bnnb"};

// Handicaps (접장기). The stronger player takes Han, leaves these pieces off the board, and moves first.
inline constexpr std::array<std::string_view, 6> handicap_names{"elephant", "horse",          "cannon",
                                                                "chariot",  "chariot-cannon", "two-chariots"};

// An empty code is the default, and an empty handicap is none.
Result<Setup, rules::Objection> starting_setup(const BySide<std::string_view>& codes,
                                               std::string_view handicap);

// The codes that give this start in an even game, if any do.
std::optional<BySide<std::string_view>> setups_of(const Setup& start);

}  // namespace daeguk::janggi
