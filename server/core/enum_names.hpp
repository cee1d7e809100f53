// Enums whose values have names on the wire or on disk.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace daeguk {

// The names of an enum's values, in their order.
template <class Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> all;

  constexpr std::string_view operator[](Enum value) const { return all[static_cast<std::size_t>(value)]; }

  constexpr std::optional<Enum> find(std::string_view name) const {
    for (std::size_t i = 0; i < Count; ++i) {
      if (all[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
  }
};

}  // namespace daeguk
