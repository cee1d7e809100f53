// One game as it is written, before any rule has been applied to it. Every format comes to this.
#pragma once

#include <cstddef>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "server/core/text.hpp"
#include "server/records/record.hpp"
#include "server/records/tags_and_comments.hpp"
#include "server/records/text/string_parsing.hpp"

namespace daeguk::records {

struct ParsedLine {
  struct Move {
    std::string text;
    std::size_t line;
  };

  std::vector<Move> moves;
  std::vector<Comment> comments;  // At most one after each move.

  void add_comment(std::string text) {
    if (text.empty()) return;
    if (!comments.empty() && comments.back().after == moves.size()) {
      comments.back().text.append("\n").append(text);
    } else {
      comments.push_back({moves.size(), std::move(text)});
    }
  }
};

struct ParsedVariation : ParsedLine {
  std::size_t parent;
  std::size_t after;
};

// The base is its main line. Headers have the keys of PGN or of .gib, whatever the format.
struct ParsedGame : ParsedLine {
  struct Header {
    Tag tag;
    std::size_t line;
  };

  std::vector<Header> headers;
  std::vector<ParsedVariation> variations;
  std::optional<Warning> lost_variation;  // The first that the text itself cuts short.
  std::string result_token;               // As PGN has it after the moves.
  std::optional<ReadError> error;         // Of the text itself; `moves` holds those before it.

  std::forward_list<std::string> header_text;  // What the headers' tags point into. A copy would not.

  // With its own copy of the tag's text. A value is cut only where no escapes could make it short enough.
  void add_header(const Tag& tag, std::size_t line) {
    const std::string_view key = header_text.emplace_front(tag.key);
    headers.push_back({{key, header_text.emplace_front(truncated(tag.raw, 16 * max_value_bytes))}, line});
  }

  // For a format whose values have no escapes left.
  void add_header(std::string_view key, std::string_view value, std::size_t line) {
    if (value.empty() || find(key) != nullptr) return;
    std::string text;
    write_tag(text, key, in_one_line(truncated(value, max_value_bytes)));
    std::string_view written = text;
    add_header(*take_tag(written), line);
  }

  // By the numbers of `Variation::parent`.
  ParsedLine& line_at(std::size_t number) {
    return number == 0 ? static_cast<ParsedLine&>(*this) : variations[number - 1];
  }
  // The new line's number. None if there are too many.
  std::optional<std::size_t> add_variation(std::size_t parent, std::size_t after, std::size_t line) {
    if (variations.size() == max_variations) {
      warn_of_variation("a game may have " + std::to_string(max_variations) + " variations", "(", line);
      return std::nullopt;
    }
    // One that replaces a variation's first move is that variation's sibling.
    if (parent > 0 && after == 0)
      std::tie(parent, after) = std::pair(variations[parent - 1].parent, variations[parent - 1].after);
    variations.push_back({{}, parent, after});
    return variations.size();
  }
  void warn_of_variation(std::string why, std::string_view text, std::size_t line) {
    if (!lost_variation) lost_variation = {WarningCode::bad_variation, std::move(why), excerpt(text), line};
  }
  // The first fault stands. It is at the main line's next move.
  void fail(ReadErrorCode code, std::string why, std::string_view text, std::size_t line) {
    if (!error) error = {code, std::move(why), excerpt(text), line, moves.size() + 1};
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
