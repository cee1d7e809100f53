// A set of squares as a 128-bit number, in two words so that it needs no compiler extension.
#pragma once

#include <bit>
#include <cstdint>

#include "shared-rules/janggi/types.hpp"

namespace daeguk::janggi {

struct Bitboard {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  static constexpr Bitboard of(Square square) {
    const auto index = static_cast<std::uint64_t>(square);
    return {(1 - index / 64) << (index % 64), (index / 64) << (index % 64)};
  }

  explicit constexpr operator bool() const { return (low | high) != 0; }
  constexpr bool has(Square square) const { return static_cast<bool>(*this & of(square)); }
  constexpr bool several() const { return static_cast<bool>(without_first()); }
  constexpr int count() const { return std::popcount(low) + std::popcount(high); }

  // The lowest square of a set that is not empty.
  constexpr Square first() const {
    return static_cast<Square>(low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high));
  }
  constexpr Bitboard without_first() const { return *this & (*this - Bitboard{1, 0}); }
  // The highest square alone, or a1 if the set is empty.
  constexpr Bitboard last_or_a1() const {
    const auto top = [](std::uint64_t word) { return std::uint64_t{1} << (63 - std::countl_zero(word)); };
    return high != 0 ? Bitboard{0, top(high)} : Bitboard{top(low | 1), 0};
  }

  // Every square moved by `Steps` places; those that cross an edge come out on the far side.
  template <int Steps>
  constexpr Bitboard shifted() const {
    if constexpr (Steps > 0) {
      return {low << Steps, (high << Steps) | (low >> (64 - Steps))};
    } else {
      return {(low >> -Steps) | (high << (64 + Steps)), high >> -Steps};
    }
  }

  constexpr Bitboard operator~() const { return {~low, ~high}; }
  constexpr Bitboard operator&(Bitboard b) const { return {low & b.low, high & b.high}; }
  constexpr Bitboard operator|(Bitboard b) const { return {low | b.low, high | b.high}; }
  constexpr Bitboard operator^(Bitboard b) const { return {low ^ b.low, high ^ b.high}; }
  constexpr Bitboard operator-(Bitboard b) const { return {low - b.low, high - b.high - (low < b.low)}; }
  constexpr Bitboard& operator&=(Bitboard b) { return *this = *this & b; }
  constexpr Bitboard& operator|=(Bitboard b) { return *this = *this | b; }
  constexpr Bitboard& operator^=(Bitboard b) { return *this = *this ^ b; }
  bool operator==(const Bitboard&) const = default;

  // A set is its own iterator, so `for (Square square : set)` visits it from a1 upwards.
  constexpr Bitboard begin() const { return *this; }
  static constexpr Bitboard end() { return {}; }
  constexpr Square operator*() const { return first(); }
  constexpr Bitboard& operator++() { return *this = without_first(); }
};

inline constexpr Bitboard whole_board{~std::uint64_t{0}, (std::uint64_t{1} << (square_count - 64)) - 1};

}  // namespace daeguk::janggi
