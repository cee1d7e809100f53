// Seeded random numbers that are the same on every platform, which the standard's distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace daeguk {

// SplitMix64. Not for secrets.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  // Both ends included.
  constexpr int between(int low, int high) {
    return low + static_cast<int>(next() % static_cast<unsigned>(high - low + 1));
  }
  constexpr bool chance(int percent) { return between(1, 100) <= percent; }
  // `items` is not empty.
  constexpr auto pick(const auto& items) { return items[static_cast<std::size_t>(next() % items.size())]; }
  constexpr void shuffle(auto& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[next() % left]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace daeguk
