// Between a file's bytes and UTF-8 text.
#pragma once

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

}  // namespace daeguk::records
