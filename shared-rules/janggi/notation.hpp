// Positions and moves as text, in Fairy-Stockfish's notation.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared-rules/janggi/position.hpp"

namespace daeguk::janggi {

// Upper case for Cho.
char letter_of(Piece piece);
// Also reads H and E, for horse and elephant. Piece::none if it is no piece's letter.
Piece piece_from(char letter);

std::string to_text(Square square);
std::string to_text(Move move);
// Two squares, such as a10a9, whatever stands on them.
std::optional<Move> parse_move(std::string_view text);

// A move as a Korean record spells it, such as 79졸78: each point is its row from Han's end, with 0 for the
// tenth, and then its file. The piece may be left out.
struct RecordedMove {
  Move move;
  Kind piece;
};
std::optional<RecordedMove> parse_recorded_move(std::string_view text);

std::string to_fen(const Setup& setup);
// Spaces may be repeated, and any fields after the board may be left off.
Result<Setup, rules::Objection> parse_fen(std::string_view text);

}  // namespace daeguk::janggi
