// NNUE inference, once in portable C++ and once with AVX2 (SIMD). It is all on integers that cannot overflow,
// so both give the same numbers.
#pragma once

#include <cstdint>

#include "engine/janggi/nnue/network.hpp"

namespace daeguk::engine::janggi {

struct Kernels {
  using Row = Network::Row;

  // The accumulator update: after = before + added - removed - captured. `after` may be `before`.
  void (*update)(Row& after, const Row& before, const Row& added, const Row& removed, const Row& captured);
  // The output layer: the squared clipped ReLU (SCReLU) of an accumulator, times the weights.
  std::int32_t (*propagate)(const Row& sums, const Row& weights);
  // The sum of the weights of the active attack inputs.
  Score (*weigh_attacks)(const Position& position, const Network::AttackWeights& weights);
};

const Kernels& portable_kernels();
// Null if this processor cannot run them.
const Kernels* avx2_kernels();
const Kernels& fastest_kernels();

}  // namespace daeguk::engine::janggi
