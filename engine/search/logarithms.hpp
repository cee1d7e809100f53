// The logarithms that late move reductions grow by.
#pragma once

#include <algorithm>
#include <array>

namespace daeguk::engine {

inline constexpr auto logarithms = [] {
  std::array<int, 64> table{};
  for (int n = 2; n < std::ssize(table); ++n) table[n] = table[n - 1] + 512 / (2 * n - 1);
  return table;
}();

// 256 times the natural logarithm, in whole numbers so that it is the same on every machine. It stops growing
// at 63.
inline int scaled_log(int n) { return logarithms[std::min(n, 63)]; }

}  // namespace daeguk::engine
