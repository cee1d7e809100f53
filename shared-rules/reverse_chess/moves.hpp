// Move generation, and the endings that a position shows by itself. Nothing here allocates.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "shared-rules/reverse_chess/position.hpp"

namespace daeguk::reverse_chess {

class MoveList {
 public:
  // No army has more: 9 x 27 for queens, 2 x 14 for rooks, 2 x 13 for bishops, 3 x 8 for knights and the
  // king.
  static constexpr std::size_t capacity = 321;

  void add(Move move) { moves_[size_++] = move; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, capacity> moves_;  // Not initialised: a search makes millions of lists a second.
  std::size_t size_ = 0;
};

// Where the piece on a square can go as its kind moves, before check and the duty to capture have their say.
Bitboard destinations(const Position& position, Square from);
// Whether it is a pawn that would reach the far rank.
bool promotes(const Position& position, Square from, Square to);
// Whether the mover's king would stand unattacked after the move.
bool keeps_king_safe(const Position& position, Square from, Square to);

// Whether the side to move has a legal capture, and so no other kind of move.
bool must_capture(const Position& position);
MoveList legal_moves(const Position& position);
// For any move of any position.
bool is_legal(const Position& position, Move move);

// The first three are wins for the side to move, and the rest are draws.
enum class Reason : std::uint8_t { bare_king, checkmate, lone_island, stalemate, repetition, move_limit };

constexpr bool is_win(Reason reason) { return reason < Reason::stalemate; }

// Any ending but the two that depend on history.
std::optional<Reason> ending_of(const Position& position);

// Counts the lines of play `depth` moves long. None goes on past an `ending_of`.
std::uint64_t perft(const Position& position, int depth);

}  // namespace daeguk::reverse_chess
