// One counter of a history heuristic.
#pragma once

#include <cstdint>
#include <cstdlib>

namespace daeguk::engine {

// Updated with gravity: the nearer it is to its limit, the less a bonus that way moves it.
class HistoryEntry {
 public:
  static constexpr int limit = 1 << 14;

  int value() const { return value_; }
  void update(int bonus) {
    value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit);
  }

 private:
  std::int16_t value_ = 0;
};

}  // namespace daeguk::engine
