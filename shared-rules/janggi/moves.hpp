// Move generation. Every move listed is legal, and nothing here allocates.
#pragma once

#include <array>
#include <cstddef>

#include "shared-rules/janggi/rule_sets.hpp"

namespace daeguk::janggi {

class MoveList {
 public:
  // No army has more: 4 x 21 for chariots and cannons, 4 x 8 leaps, 5 x 5 for soldiers, 18 in the palace, a
  // pass.
  static constexpr std::size_t capacity = 160;

  void add(Move move) { moves_[size_++] = move; }
  void add(Square from, Bitboard targets) {
    // A local count stays in a register, where the member would be stored again after every move.
    std::size_t size = size_;
    for (std::uint64_t word = targets.low; word != 0; word &= word - 1) {
      moves_[size++] = {from, static_cast<Square>(std::countr_zero(word))};
    }
    for (std::uint64_t word = targets.high; word != 0; word &= word - 1) {
      moves_[size++] = {from, static_cast<Square>(64 + std::countr_zero(word))};
    }
    size_ = size;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, capacity> moves_;  // Not initialised: a search makes millions of lists a second.
  std::size_t size_ = 0;
};

// Where the piece on `from` can go by its own way of moving, whoever stands there and whatever its king
// risks.
Bitboard reach(const Position& position, Square from);

// The pass, when it is legal, comes last.
MoveList legal_moves(const Position& position, RuleSet rule_set);
// The legal moves that end on one of `targets`; never the pass.
MoveList legal_moves_to(const Position& position, RuleSet rule_set, Bitboard targets);
// `move` may be any two squares.
bool is_legal(const Position& position, RuleSet rule_set, Move move);

}  // namespace daeguk::janggi
