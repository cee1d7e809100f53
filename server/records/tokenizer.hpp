// The words of a record outside its tags and comments.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace daeguk::records {

// The length of the move that opens a text, or 0. Only a game knows how its moves are spelt.
using MoveLength = std::size_t (*)(std::string_view text);

struct Token {
  enum class Kind : std::uint8_t { number, move, result, variation_start, variation_end, other };

  Kind kind;
  std::string_view text;
  int number = 0;
};

// Whether a word may end where `rest` begins.
bool ends_word(std::string_view rest);

// Passes over what changes no game: glyphs ($1, !?, +-), seconds (<8>) and ruled lines.
std::optional<Token> take_token(std::string_view& text, MoveLength move_length);

// The same text with plain spaces and ASCII in place of their wide, unbreakable or invisible forms. The
// result may be kept in `storage`.
std::string_view with_ascii_forms(std::string_view text, std::string& storage);

}  // namespace daeguk::records
