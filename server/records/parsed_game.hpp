// One game as it is written, before any rule has been applied to it. Both formats come to this.
#pragma once

#include <cstddef>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/records/record.hpp"
#include "server/records/tags_and_comments.hpp"
#include "server/records/text/string_parsing.hpp"

namespace daeguk::records {

struct ParsedGame {
  struct Header {
    Tag tag;
    std::size_t line;
  };
  struct Move {
    std::string text;
    std::size_t line;
  };

  std::vector<Header> headers;
  std::vector<Move> moves;
  std::vector<Comment> comments;   // At most one after each move.
  std::string result_token;        // As PGN has it after the moves.
  std::optional<ReadError> error;  // Of the text itself; `moves` holds those before it.

  std::forward_list<std::string> header_text;  // What the headers' tags point into. A copy would not.

  // With its own copy of the tag's text. A value is cut only where no escapes could make it short enough.
  void add_header(const Tag& tag, std::size_t line) {
    const std::string_view key = header_text.emplace_front(tag.key);
    headers.push_back({{key, header_text.emplace_front(truncated(tag.raw, 16 * max_value_bytes))}, line});
  }

  const Header* find(std::string_view key) const {
    const auto found = std::ranges::find_if(
        headers, [&](const Header& header) { return equals_ignoring_case(header.tag.key, key); });
    return found == headers.end() ? nullptr : &*found;
  }
  // Empty if it is missing or unknown.
  std::string value(std::string_view key) const {
    const Header* header = find(key);
    return header != nullptr ? header->tag.value() : std::string();
  }
  bool has_gib_header() const {
    return std::ranges::any_of(headers, [](const Header& each) { return each.tag.format() == Format::gib; });
  }

  // `key` is one of its headers.
  ReadError error_in(std::string_view key, ReadErrorCode code, std::string why) const {
    return {code, std::move(why), excerpt(value(key)), find(key)->line};
  }

  static std::string excerpt(std::string_view text) {
    constexpr std::size_t max_bytes = 40;
    return std::string(truncated(text, max_bytes)) + (text.size() > max_bytes ? "…" : "");
  }
};

}  // namespace daeguk::records
