// Between a file's bytes and UTF-8 text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/enum_names.hpp"
#include "server/records/text/charset.hpp"

namespace daeguk::records {

// The encodings that records are written in.
enum class Encoding : std::uint8_t { utf8, cp949 };
inline constexpr Names<Encoding, 2> encoding_names{{"utf-8", "cp949"}};

// With no charset named, reads UTF-16, or UTF-8, CP949 and Latin-1 files alone or joined together. The text
// has only "\n" for line ends, whole Hangul syllables, and U+FFFD for malformed bytes.
std::string decode(std::string_view bytes, std::optional<Charset> charset = std::nullopt);

// CP949 is for older Windows programs, so it has their line ends too. What it lacks becomes a reference.
std::string encode(std::string_view text, Encoding encoding);

}  // namespace daeguk::records
