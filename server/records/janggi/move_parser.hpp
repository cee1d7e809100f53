// A janggi move as any record spells it: 79졸78, 41漢兵42, i3卒h3, Pih4, Pi4-h4, P79-78, i4h4 or 한수쉼.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "shared-rules/janggi/types.hpp"

namespace daeguk::records {

// A point as written, or as much of one as tells two pieces apart.
struct ParsedSquare {
  std::optional<std::int8_t> file;  // From a letter.
  std::optional<std::int8_t> number;
  std::uint8_t digits = 0;
};

struct ParsedMove {
  janggi::Kind kind = janggi::Kind::none;  // None if it is not said.
  ParsedSquare from;
  ParsedSquare to;
  bool pass = false;
};

// Takes the move that opens `text`, with the marks of capture and check after it, if a word ends there.
std::optional<ParsedMove> take_move(std::string_view& text);

// Takes a piece's name in Hangul or hanja.
janggi::Kind take_piece_name(std::string_view& text);

}  // namespace daeguk::records
