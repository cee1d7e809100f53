// Code points in UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace daeguk::records {

inline constexpr char32_t replacement_character = 0xFFFD;

struct Utf8Char {
  char32_t code;  // U+FFFD, with a length of 1, for a byte that is not UTF-8.
  std::size_t length;
};

// `text` is not empty.
Utf8Char first_character(std::string_view text);
void append_character(std::string& text, char32_t code);

// macOS may hand over a syllable as its two or three letters. Nothing else is normalised, so names stay as
// they are.
std::string compose_hangul(std::string text);

// A character spelt in ASCII, as in "&#34;". Neither format has a way of its own to do that.
std::string character_reference(char32_t code);

}  // namespace daeguk::records
