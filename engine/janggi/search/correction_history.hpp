// Correction history: how far the static evaluation has been from the search's scores, in positions that
// share a group of pieces. Such an error tends to last while those pieces stay where they are, so it is added
// to the next evaluation.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "engine/janggi/search/history.hpp"

namespace daeguk::engine::janggi {

class CorrectionHistory {
 public:
  Score of(const Position& position) const {
    int sum = 0;
    for (const std::size_t slot : slots_of(position)) sum += errors_[position.to_move()][slot].value();
    return sum / grain;
  }

  void update(const Position& position, Score error, int depth) {
    const int bonus = std::clamp(error * depth, -HistoryEntry::limit / 4, HistoryEntry::limit / 4);
    for (const std::size_t slot : slots_of(position)) errors_[position.to_move()][slot].update(bonus);
  }

 private:
  static constexpr int slot_bits = 14;
  static constexpr int grain = 128;

  static std::size_t slot_of(Bitboard group) {
    return (group.low * 0x9E3779B97F4A7C15 + group.high * 0xBF58476D1CE4E5B9) >> (64 - slot_bits);
  }
  static std::array<std::size_t, 4> slots_of(const Position& position) {
    const auto all = [&](Kind kind) { return position.pieces(kind); };
    return {slot_of(all(Kind::soldier)), slot_of(all(Kind::king) | all(Kind::guard) | all(Kind::cannon)),
            slot_of(all(Kind::horse) | all(Kind::elephant)), slot_of(all(Kind::chariot) | all(Kind::king))};
  }

  BySide<std::array<HistoryEntry, std::size_t{1} << slot_bits>> errors_;
};

}  // namespace daeguk::engine::janggi
