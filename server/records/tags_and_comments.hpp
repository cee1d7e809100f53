// The two places where a record holds people's own text: [key "value"] and {comment}.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/records/record.hpp"

namespace daeguk::records {

struct Tag {
  std::string_view key;
  std::string_view raw;  // Its value as written.

  // Empty if the tag says "unknown".
  std::string value() const;
  // PGN's keys are ASCII, and those of .gib are Hangul.
  Format format() const { return static_cast<unsigned char>(key.front()) < 0x80 ? Format::pgn : Format::gib; }
};

// Takes the tag that opens `text`, if one does. A tag that is not closed ends with its line.
std::optional<Tag> take_tag(std::string_view& text);
// An empty value is written as "unknown".
void write_tag(std::string& out, std::string_view key, std::string_view value);

// What a comment says, given what is between its braces; and the reverse, with the braces.
std::string unescape_comment(std::string_view raw);
std::string format_comment(std::string_view text);

}  // namespace daeguk::records
