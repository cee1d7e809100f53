// Between a file's bytes and UTF-8 text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "server/core/names.hpp"

namespace daeguk::records {

enum class Encoding : std::uint8_t { utf8, cp949 };
inline constexpr Names<Encoding, 2> encoding_names{{"utf-8", "cp949"}};

// Reads UTF-8, UTF-16, CP949, or files of the first and last joined together. The text has only "\n" for line
// ends, whole Hangul syllables, and U+FFFD for each byte that spells nothing.
std::string decode(std::string_view bytes);

// CP949 is for older Windows programs, so it has their line ends too. What it lacks becomes a reference.
std::string encode(std::string_view text, Encoding encoding);

// macOS may hand over a syllable as its two or three letters. Nothing else is normalised, so names stay as
// they are.
std::string with_whole_syllables(std::string text);

struct Character {
  char32_t code;  // U+FFFD, with a length of 1, for a byte that is not UTF-8.
  std::size_t length;
};

// `text` is not empty.
Character first_character(std::string_view text);
void append_character(std::string& text, char32_t code);

// A character spelt in ASCII, as in "&#34;". Neither format has a way of its own to do that.
std::string reference_to(char32_t code);

}  // namespace daeguk::records
