// A list of scored moves, handed out best first. It selects each when asked, since most nodes cut off after
// one or two.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "shared-rules/janggi/moves.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

class ScoredMoves {
 public:
  static constexpr int priority_limit = 1 << 17;  // Every priority is nearer to zero than this.

  // Only while none has been taken, or after `clear`. No move is added twice.
  void add(Move move, int priority) {
    keys_[count_++] = priority * square_range * square_range + static_cast<int>(move.from) * square_range +
                      static_cast<int>(move.to);
    ++left_;
  }
  void clear() {
    count_ = left_ = 0;
    last_taken_ = std::numeric_limits<std::int32_t>::max();
  }
  void keep_only(const auto& is_wanted) {
    const auto unwanted = [&](std::int32_t key) { return key >= last_taken_ || !is_wanted(move_in(key)); };
    left_ = count_ -= std::ranges::remove_if(keys_.begin(), keys_.begin() + count_, unwanted).size();
  }

  bool empty() const { return left_ == 0; }

  // The highest key below the last one. Nothing is moved and no branch is needed, so the loop is vectorised.
  Move take_best() {
    std::fill_n(keys_.begin() + count_, lanes, lowest);
    std::int32_t best = lowest;
    for (std::size_t i = 0; i < (count_ + lanes - 1) / lanes * lanes; ++i)
      best = std::max(best, keys_[i] ^ ((keys_[i] ^ lowest) & -std::int32_t{keys_[i] >= last_taken_}));
    --left_;
    last_taken_ = best;
    return move_in(best);
  }

 private:
  static constexpr int square_range = 128;
  static constexpr std::size_t lanes = 4;
  static constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();

  static Move move_in(std::int32_t key) {
    const auto bits = static_cast<std::uint32_t>(key);
    return {static_cast<Square>(bits / square_range % square_range),
            static_cast<Square>(bits % square_range)};
  }

  std::array<std::int32_t, MoveList::capacity + lanes> keys_;  // A priority, with the move in the low bits.
  std::size_t count_ = 0;
  std::size_t left_ = 0;
  std::int32_t last_taken_ = std::numeric_limits<std::int32_t>::max();
};

}  // namespace daeguk::engine::janggi
