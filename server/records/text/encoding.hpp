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

// Takes a file a piece at a time. With no charset named, it reads UTF-16, or UTF-8, CP949 and Latin-1 files
// alone or joined together. The text has only "\n" for line ends, whole Hangul syllables, and U+FFFD for
// malformed bytes.
class Decoder {
 public:
  explicit Decoder(std::optional<Charset> charset) : charset_(charset) {}

  // Gives as much text as is ready, and after the `last` piece all the rest.
  std::string decode(std::string_view bytes, bool last);

 private:
  std::string decode_sampled(std::string_view bytes, bool last);
  std::string with_plain_lines(std::string_view bytes);
  std::string decode_joined(std::string_view block);

  std::optional<Charset> charset_;
  std::optional<std::string> sample_{
      std::in_place};                   // The first bytes, until there are enough to tell UTF-16.
  std::optional<Converter> converter_;  // For a file that is all in `charset_`.
  std::optional<Converter> detected_;   // Once a file: detection takes longer than replaying a game.
  std::string pending_;                 // Less than a block.
  bool after_return_ = false;
  bool all_utf8_ = true;  // So far.
};

// CP949 is for older Windows programs, so it has their line ends too. What it lacks becomes a reference.
std::string encode(std::string_view text, Encoding encoding);

}  // namespace daeguk::records
