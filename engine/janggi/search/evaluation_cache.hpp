// The latest static evaluations, by key. Iterative deepening meets most positions again, and an evaluation
// costs more than a lookup.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"

namespace daeguk::engine::janggi {

class EvaluationCache {
 public:
  // `key` covers all that the evaluation depends on. Its upper half is checked, and its lower picks the slot.
  Score get(std::uint64_t key, const auto& evaluate) {
    Slot& slot = slots_[key % size];
    const auto check = static_cast<std::uint32_t>(key >> 32) | 1U;
    if (slot.check != check) slot = {check, evaluate()};
    return slot.score;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[key % size]); }

 private:
  static constexpr std::size_t size = 1 << 16;

  struct Slot {
    std::uint32_t check = 0;  // Odd once the slot is in use.
    Score score = 0;
  };

  std::vector<Slot> slots_ = std::vector<Slot>(size);
};

}  // namespace daeguk::engine::janggi
