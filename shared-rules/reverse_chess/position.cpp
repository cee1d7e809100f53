#include "shared-rules/reverse_chess/position.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "shared-rules/random.hpp"

namespace daeguk::reverse_chess {
namespace {

constexpr Bitboard end_ranks = 0xFF000000000000FF;
constexpr ByKind<int> at_the_start{{0, 8, 2, 2, 2, 1, 1}};

std::optional<rules::Objection> fault_in_army(const Position& position, Side side) {
  const auto count = [&](Kind kind) { return std::popcount(position.pieces(side, kind)); };
  const auto fault = [&](const char* what) { return rules::Objection{std::string(side_names[side]) + what}; };
  if (count(Kind::king) != 1) return fault(" must have exactly one king");
  if (position.pieces(side, Kind::pawn) & end_ranks) return fault(" has a pawn on rank 1 or 8");
  int pawns = count(Kind::pawn);
  for (const Kind kind : promotions) pawns += std::max(count(kind) - at_the_start[kind], 0);
  if (pawns > at_the_start[Kind::pawn]) return fault(" has more than 8 pawns and promoted pieces");
  return std::nullopt;
}

}  // namespace

KeyParts::KeyParts() {
  Random random(1);
  for (auto& squares : piece.values) {
    for (std::uint64_t& part : squares.values) part = random.next();
  }
  white_to_move = random.next();
}

Result<Position, rules::Objection> Position::from(const Setup& setup) {
  Position position;
  for (Bitboard left = everywhere; left != 0;) {
    const Square square = take_lowest(left);
    if (setup.board[square] != Piece::none) position.put(setup.board[square], square);
  }
  for (const Side side : both_sides) {
    if (auto fault = fault_in_army(position, side)) return *std::move(fault);
  }
  if (position.king_attacked(other(setup.to_move)))
    return rules::Objection{"the side that is not to move is in check"};
  position.in_check_ = position.king_attacked(black);
  if (setup.to_move == white) position.switch_sides();
  return position;
}

}  // namespace daeguk::reverse_chess
