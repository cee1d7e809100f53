// Omok's text forms: a point as `h8`, and a position as in FEN.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared-rules/omok/board.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::omok {

inline constexpr BySide<std::string_view> side_names{{"black", "white"}};

struct Position {
  Board board;
  Side to_move = black;
};

std::string to_text(Point point);
std::optional<Point> parse_point(std::string_view text);

// Row 15 first, `x` for black and `o` for white, then `b` or `w` for the side to move.
std::string to_text(const Position& position);
Result<Position, rules::Objection> parse_position(std::string_view text);

}  // namespace daeguk::omok
