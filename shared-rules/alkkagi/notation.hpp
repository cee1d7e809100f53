// Alkkagi's positions and shots as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared-rules/alkkagi/board.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::alkkagi {

struct Position {
  Board board;
  Side to_move = black;
  int shots = 0;  // Made so far.
};

// `BLACK/WHITE SIDE SHOTS`, as in `150,200;-;500,200.5;-;-/-;-;-;675,800;- w 9`. Each side's stones are
// listed by number, with `-` for a fallen one.
std::string to_text(const Position& position);
// Refuses a stone off the board or inside another.
Result<Position, rules::Objection> parse_position(std::string_view text, RuleSet rules);

// `STONE:DX,DY`. Parsing judges the form alone.
std::string to_text(Shot shot);
std::optional<Shot> parse_shot(std::string_view text);

}  // namespace daeguk::alkkagi
