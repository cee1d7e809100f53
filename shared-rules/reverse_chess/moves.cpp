#include "shared-rules/reverse_chess/moves.hpp"

namespace daeguk::reverse_chess {
namespace {

Bitboard pawn_destinations(const Position& position, Side side, Square from) {
  const auto advance = [&](Bitboard squares) {
    return (side == white ? squares << board_size : squares >> board_size) & ~position.occupied();
  };
  const Bitboard one_step = advance(bit(from));
  const Bitboard two_steps = rank_for(side, from) == 1 ? advance(one_step) : 0;
  return one_step | two_steps | (reach_from[from].pawn_captures[side] & position.pieces(other(side)));
}

// Shows `visit` each move that takes one of `movers` to one of `targets` and keeps the king safe, until it
// returns true. Returns whether it did.
bool find_move(const Position& position, Bitboard movers, Bitboard targets, const auto& visit) {
  const Square king = position.king(position.to_move());
  // Out of check, only the king and a piece in line with it can put it in danger.
  const Bitboard suspects = position.in_check() ? everywhere : bit(king) | reach_from[king].lines;
  while (movers != 0) {
    const Square from = take_lowest(movers);
    for (Bitboard left = destinations(position, from) & targets; left != 0;) {
      const Square to = take_lowest(left);
      if ((suspects & bit(from)) && !keeps_king_safe(position, from, to)) continue;
      if (visit(from, to)) return true;
    }
  }
  return false;
}

bool any_move(const Position& position, Bitboard movers, Bitboard targets) {
  return find_move(position, movers, targets, [](Square, Square) { return true; });
}

void add_moves(const Position& position, Bitboard targets, MoveList& moves) {
  find_move(position, position.pieces(position.to_move()), targets, [&](Square from, Square to) {
    if (promotes(position, from, to)) {
      for (const Kind kind : promotions) moves.add({from, to, kind});
    } else {
      moves.add({from, to, Kind::none});
    }
    return false;
  });
}

}  // namespace

Bitboard destinations(const Position& position, Square from) {
  const Side side = side_of(position.at(from));
  const Bitboard occupied = position.occupied();
  const Bitboard open = ~position.pieces(side);
  const Reach& reach = reach_from[from];
  switch (kind_of(position.at(from))) {
    case Kind::pawn: return pawn_destinations(position, side, from);
    case Kind::knight: return open & reach.knight;
    case Kind::bishop: return open & reach.bishop(occupied);
    case Kind::rook: return open & reach.rook(occupied);
    case Kind::queen: return open & (reach.bishop(occupied) | reach.rook(occupied));
    case Kind::king: return open & reach.king;
    case Kind::none: break;
  }
  return 0;
}

bool promotes(const Position& position, Square from, Square to) {
  return kind_of(position.at(from)) == Kind::pawn && rank_for(position.to_move(), to) == board_size - 1;
}

bool keeps_king_safe(const Position& position, Square from, Square to) {
  const Square king = position.king(position.to_move());
  const Bitboard occupied = (position.occupied() ^ bit(from)) | bit(to);
  return (position.attackers(other(position.to_move()), from == king ? to : king, occupied) & ~bit(to)) == 0;
}

bool must_capture(const Position& position) {
  return any_move(position, position.pieces(position.to_move()), position.pieces(other(position.to_move())));
}

MoveList legal_moves(const Position& position) {
  MoveList moves;
  add_moves(position, position.pieces(other(position.to_move())), moves);
  if (moves.empty()) add_moves(position, ~position.occupied(), moves);
  return moves;
}

bool is_legal(const Position& position, Move move) {
  return any_move(position, position.pieces(position.to_move()) & bit(move.from), bit(move.to)) &&
         promotes(position, move.from, move.to) == (move.promotion != Kind::none) &&
         (position.at(move.to) != Piece::none || !must_capture(position));
}

std::optional<Reason> ending_of(const Position& position) {
  const Side side = position.to_move();
  if (position.king_is_bare(side)) return Reason::bare_king;
  const Bitboard king = position.pieces(side, Kind::king);
  // If a duty to capture forbids this move, that capture carries the game on instead.
  if (any_move(position, position.pieces(side) ^ king, everywhere)) return std::nullopt;
  if (!any_move(position, king, everywhere))
    return position.in_check() ? Reason::checkmate : Reason::stalemate;
  if (position.in_check() || must_capture(position)) return std::nullopt;
  return Reason::lone_island;
}

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  if (ending_of(position)) return 0;
  const MoveList moves = legal_moves(position);
  if (depth == 1) return moves.size();
  std::uint64_t lines = 0;
  for (const Move move : moves) lines += perft(position.after(move), depth - 1);
  return lines;
}

}  // namespace daeguk::reverse_chess
