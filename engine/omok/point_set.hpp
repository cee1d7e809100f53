// A set of points as 225 bits.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/omok/shapes.hpp"

namespace daeguk::engine::omok {

class PointSet {
 public:
  constexpr void add(Point point) { word(point) |= bit(point); }
  constexpr void remove(Point point) { word(point) &= ~bit(point); }

  constexpr bool contains(Point point) const { return (words_[index(point)] & bit(point)) != 0; }
  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  constexpr int size() const {
    int count = 0;
    for (const std::uint64_t bits : words_) count += std::popcount(bits);
    return count;
  }

  // The set is not empty.
  constexpr Point first() const {
    int at = 0;
    while (words_[at] == 0) ++at;
    return static_cast<Point>(64 * at + std::countr_zero(words_[at]));
  }
  constexpr Point take() {
    const Point point = first();
    remove(point);
    return point;
  }

  constexpr void for_each(const auto& visit) const {
    for (std::size_t at = 0; at < words_.size(); ++at) {
      for (std::uint64_t bits = words_[at]; bits != 0; bits &= bits - 1)
        visit(static_cast<Point>(64 * at + std::countr_zero(bits)));
    }
  }

  constexpr PointSet operator|(PointSet rest) const {
    for (std::size_t at = 0; at < words_.size(); ++at) rest.words_[at] |= words_[at];
    return rest;
  }
  constexpr PointSet operator&(PointSet rest) const {
    for (std::size_t at = 0; at < words_.size(); ++at) rest.words_[at] &= words_[at];
    return rest;
  }
  constexpr PointSet without(PointSet rest) const {
    for (std::size_t at = 0; at < words_.size(); ++at) rest.words_[at] = words_[at] & ~rest.words_[at];
    return rest;
  }
  bool operator==(const PointSet&) const = default;

 private:
  static constexpr std::size_t index(Point point) { return static_cast<std::size_t>(point) / 64; }
  static constexpr std::uint64_t bit(Point point) {
    return std::uint64_t{1} << static_cast<unsigned>(point) % 64;
  }
  constexpr std::uint64_t& word(Point point) { return words_[index(point)]; }

  std::array<std::uint64_t, 4> words_{};
};

}  // namespace daeguk::engine::omok
