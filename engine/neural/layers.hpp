// The layers of small networks, in floating point. Each sum has one fixed order, so every machine and the
// browser give the same numbers.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/neural/weight_reader.hpp"

namespace daeguk::engine {

template <std::size_t Size>
struct Vector : std::array<float, Size> {
  Vector& operator+=(const Vector& added) {
    for (std::size_t i = 0; i < Size; ++i) (*this)[i] += added[i];
    return *this;
  }
  void add(const Vector& added, float times) {
    for (std::size_t i = 0; i < Size; ++i) (*this)[i] += times * added[i];
  }
};

template <std::size_t Size>
Vector<Size> relu(Vector<Size> values) {
  for (float& value : values) value = std::max(value, 0.0F);
  return values;
}

// A row for each input.
template <std::size_t Inputs, std::size_t Outputs>
struct Matrix : std::array<Vector<Outputs>, Inputs> {
  void add_product(Vector<Outputs>& sums, const Vector<Inputs>& input) const {
    Vector<Outputs> total = sums;  // Apart from `sums`, so that it can stay in registers.
#pragma GCC unroll 1
    for (std::size_t i = 0; i < Inputs; ++i) total.add((*this)[i], input[i]);
    sums = total;
  }
  // For inputs that are each 0 or 1.
  void add_rows(Vector<Outputs>& sums, std::uint64_t input) const {
    for (; input != 0; input &= input - 1) sums += (*this)[std::countr_zero(input)];
  }
};

template <std::size_t Inputs, std::size_t Outputs>
struct Linear {
  Matrix<Inputs, Outputs> weights;
  Vector<Outputs> biases;

  Vector<Outputs> operator()(const Vector<Inputs>& input) const {
    Vector<Outputs> sums = biases;
    weights.add_product(sums, input);
    return sums;
  }
  void read(WeightReader& file) {
    file.tensor(weights);
    file.tensor(biases);
  }
};

}  // namespace daeguk::engine
