// The network's arithmetic, once in plain C++ and once with AVX2. It is all on integers that cannot overflow,
// so both give the same numbers.
#pragma once

#include <cstdint>

#include "engine/janggi/nnue/network.hpp"

namespace daeguk::engine::janggi {

struct Kernels {
  using Row = Network::Row;

  // after = before + arrives - leaves - taken. `after` may be `before`.
  void (*update)(Row& after, const Row& before, const Row& added, const Row& removed, const Row& captured);
  // Each sum, clipped and squared, times its weight.
  std::int32_t (*propagate)(const Row& mover, const Row& other, const Network::Output& weights);
};

const Kernels& portable_kernels();
// Null if this processor cannot run them.
const Kernels* avx2_kernels();
const Kernels& fastest_kernels();

}  // namespace daeguk::engine::janggi
