// Text forms: UCI moves such as e7e5 and a2a1q, and FEN.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared-rules/reverse_chess/position.hpp"

namespace daeguk::reverse_chess {

inline constexpr std::string_view starting_fen = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1";

// Upper case for White.
char letter_of(Piece piece);

std::string to_text(Square square);
std::string to_text(Move move);
std::optional<Move> parse_move(std::string_view text);

std::string to_fen(const Setup& setup);
// Whatever follows the board may be left out. Black moves unless the text says otherwise.
Result<Setup, rules::Objection> parse_fen(std::string_view text);

}  // namespace daeguk::reverse_chess
