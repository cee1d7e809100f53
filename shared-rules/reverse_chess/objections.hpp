// Why a move is refused, in words for the player.
#pragma once

#include <optional>

#include "shared-rules/reverse_chess/position.hpp"

namespace daeguk::reverse_chess {

// Why Position::after could not carry the move out at all.
std::optional<rules::Objection> why_impossible(const Position& position, Move move);
// Why the rules forbid a move that is not impossible.
std::optional<rules::Objection> why_illegal(const Position& position, Move move);

}  // namespace daeguk::reverse_chess
