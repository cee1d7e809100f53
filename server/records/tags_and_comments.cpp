#include "server/records/tags_and_comments.hpp"

#include <utility>

#include "server/core/text.hpp"
#include "server/records/text/string_parsing.hpp"
#include "server/records/text/unicode.hpp"

namespace daeguk::records {
namespace {

constexpr std::size_t max_key_bytes = 64;

bool means_unknown(std::string_view value) {
  return value == "미상" || value == "?" || value == "-" || value == "????.??.??";
}

// Never a control character, so that a reference cannot bring in a line end or a terminal's escape.
std::optional<char32_t> take_reference(std::string_view& text) {
  std::string_view rest = text;
  if (!take(rest, "&#")) return std::nullopt;
  const auto code = static_cast<char32_t>(parse_digits(take_while(rest, is_digit, 7)));
  const bool printable =
      (code >= ' ' && code < 0x7F) || (code >= 0x80 && code < 0xD800) || (code >= 0xE000 && code <= 0x10FFFF);
  if (!printable || !take(rest, ";")) return std::nullopt;
  text = rest;
  return code;
}

std::string unescaped(std::string_view raw, bool backslashes) {
  std::string text;
  while (!raw.empty()) {
    if (const auto code = take_reference(raw)) {
      append_character(text, *code);
      continue;
    }
    if (backslashes && (raw.starts_with("\\\"") || raw.starts_with("\\\\"))) raw.remove_prefix(1);
    const bool control = static_cast<unsigned char>(raw.front()) < ' ' && raw.front() != '\n';
    text += control ? ' ' : raw.front();
    raw.remove_prefix(1);
  }
  return compose_hangul(std::move(text));  // References may have spelt a syllable's letters.
}

void append_escaped(std::string& out, std::string_view text, std::string_view by_backslash,
                    std::string_view by_reference) {
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text.front();
    if (by_reference.find(c) != std::string_view::npos || text.starts_with("&#")) {
      out += character_reference(static_cast<char32_t>(c));
      continue;
    }
    if (by_backslash.find(c) != std::string_view::npos) out += '\\';
    out += c;
  }
}

// Word processors curl quotes. A straight one is closed only by another, so that a name may hold curled ones.
bool take_quote(std::string_view& text, bool curled) {
  return take(text, "\"") || (curled && take_any(text, {"“", "”"}));
}

// Few programs escape a quote in a name, so the value runs on to a quote with a bracket after it.
std::string_view take_value(std::string_view& text, bool curled, bool backslashes) {
  const std::string_view whole = text;
  while (!text.empty() && text.front() != '\n') {
    const std::string_view value = whole.substr(0, whole.size() - text.size());
    if (take_quote(text, curled)) {
      take_while(text, is_blank);
      if (take(text, "]")) return value;
    } else if (!backslashes || !take_any(text, {"\\\"", "\\\\"})) {
      text.remove_prefix(1);
    }
  }
  const std::string_view line = whole.substr(0, whole.size() - text.size());
  return line.substr(0, line.find_last_not_of("\"] \t") + 1);
}

}  // namespace

std::string Tag::value() const {
  const std::string_view text = trimmed(raw);
  if (means_unknown(text)) return {};
  return std::string(trimmed(truncated(unescaped(text, format() == Format::pgn), max_value_bytes)));
}

std::optional<Tag> take_tag(std::string_view& text) {
  std::string_view rest = text;
  if (!take(rest, "[")) return std::nullopt;
  const auto is_gap = [](char c) { return is_blank(c) || c == ':' || c == '='; };
  const auto in_key = [&](char c) { return !is_gap(c) && c != '"' && c != '\n' && c != '[' && c != ']'; };
  take_while(rest, is_blank);
  Tag tag{.key = take_while(rest, in_key, max_key_bytes)};
  take_while(rest, is_gap);
  constexpr std::string_view no_break_space = "\u00A0";
  if (tag.key.ends_with(no_break_space)) tag.key.remove_suffix(no_break_space.size());
  const bool curled = !rest.starts_with('"');
  if (tag.key.empty() || !take_quote(rest, curled)) return std::nullopt;
  tag.raw = take_value(rest, curled, tag.format() == Format::pgn);
  text = rest;
  return tag;
}

void write_tag(std::string& out, std::string_view key, std::string_view value) {
  const bool pgn = Tag{.key = key}.format() == Format::pgn;
  out.append("[").append(key).append(" \"");
  if (value.empty()) {
    const std::string_view unknown_in_pgn = key == "Date" ? "????.??.??" : "?";
    out += pgn ? unknown_in_pgn : "미상";
  } else if (means_unknown(value)) {  // Someone may really be called 미상.
    const Utf8Char first = first_character(value);
    out += character_reference(first.code);
    value.remove_prefix(first.length);
  }
  append_escaped(out, value, pgn ? "\"\\" : "", pgn ? "" : "\"");
  out += "\"]\n";
}

// Editors add and strip spaces at the ends of lines, so those are not kept.
std::string unescape_comment(std::string_view raw) {
  std::string text;
  for (const char c : unescaped(raw, false)) {
    while (c == '\n' && text.ends_with(' ')) text.pop_back();
    text += c;
  }
  return std::string(trimmed(text));
}

std::string format_comment(std::string_view text) {
  const auto take_line = [](std::string_view& from) {
    return take_while(from, [](char c) { return c != '\n'; });
  };
  std::string out = "{";
  append_escaped(out, take_line(text), "", "{}");
  while (take(text, "\n")) {
    (out += '\n') += take_while(text, is_blank);
    // A line that opens with a bracket might be read as a header, with any closing brace on it.
    if (take(text, "[")) out += character_reference('[');
    append_escaped(out, take_line(text), "", "{}");
  }
  return out += '}';
}

}  // namespace daeguk::records
