// Small readers for text that people and proxies write.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daeguk {

inline std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(space);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(space) + 1 - first);
}

// The parts between separators, trimmed, without the empty ones.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = text.find(separator, start);
    if (const auto part = trimmed(text.substr(start, end - start)); !part.empty()) parts.push_back(part);
  }
  return parts;
}

inline std::string in_one_line(std::string_view text) {
  std::string line;
  for (const std::string_view part : split(text, '\n')) (line += line.empty() ? "" : " ") += part;
  return line;
}

// For HTML and XML, between tags or in a quoted attribute.
inline std::string markup_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    escaped += special ? "&#" + std::to_string(c) + ';' : std::string(1, c);
  }
  return escaped;
}

struct Cut {
  std::string_view before;
  std::optional<std::string_view> after;  // None if the separator is not there.
};

inline Cut cut(std::string_view text, char separator) {
  const std::size_t at = text.find(separator);
  return at == std::string_view::npos ? Cut{text} : Cut{text.substr(0, at), text.substr(at + 1)};
}

// The number that the whole text spells, if it is from `least` to `most`.
template <class Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole_text = error == std::errc{} && end == text.data() + text.size();
  return whole_text && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace daeguk
