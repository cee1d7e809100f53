// An array that only one enumeration can index, so that a square is never taken for a piece.
#pragma once

#include <array>
#include <cstddef>

namespace daeguk {

template <class Enum, class T, std::size_t Size>
struct EnumArray {
  std::array<T, Size> values{};

  constexpr T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const EnumArray&) const = default;
};

}  // namespace daeguk
