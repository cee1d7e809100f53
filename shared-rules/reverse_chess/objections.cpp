#include "shared-rules/reverse_chess/objections.hpp"

#include <string>

#include "shared-rules/reverse_chess/moves.hpp"
#include "shared-rules/reverse_chess/notation.hpp"

namespace daeguk::reverse_chess {
namespace {

using rules::Objection;

constexpr ByKind<const char*> how_it_moves{{
    "",
    "a pawn steps forward onto an empty square, or two from its first rank, and captures one square "
    "diagonally",
    "a knight leaps two squares one way and one the other",
    "a bishop slides along a clear diagonal",
    "a rook slides along a clear file or rank",
    "a queen slides along a clear file, rank or diagonal",
    "a king moves one square, and there is no castling",
}};

}  // namespace

std::optional<Objection> why_impossible(const Position& position, Move move) {
  const Side side = position.to_move();
  if (!(position.pieces(side) & bit(move.from)))
    return Objection{std::string(side_names[side]) + " has no piece on " + to_text(move.from)};
  if (position.pieces(side) & bit(move.to))
    return Objection{std::string(side_names[side]) + " already has a piece on " + to_text(move.to)};
  if (kind_of(position.at(move.to)) == Kind::king) return Objection{"a king is never captured"};

  const bool pawn = kind_of(position.at(move.from)) == Kind::pawn;
  if (pawn && rank_for(side, move.to) == 0) return Objection{how_it_moves[Kind::pawn]};
  const bool due = promotes(position, move.from, move.to);
  if (due == (move.promotion != Kind::none)) return std::nullopt;
  return Objection{due ? "a pawn that reaches the far rank promotes: add q, r, b or n"
                       : "only a pawn that reaches the far rank promotes"};
}

std::optional<Objection> why_illegal(const Position& position, Move move) {
  if (!(destinations(position, move.from) & bit(move.to)))
    return Objection{how_it_moves[kind_of(position.at(move.from))]};
  if (!keeps_king_safe(position, move.from, move.to))
    return Objection{position.in_check() ? "the king would still be in check" : "the king would be in check"};
  if (position.at(move.to) == Piece::none && must_capture(position))
    return Objection{"a capture is compulsory, such as " + to_text(legal_moves(position)[0])};
  return std::nullopt;
}

}  // namespace daeguk::reverse_chess
