#include "server/identity/nickname.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <utf8proc.h>

namespace daeguk::identity {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr std::size_t fewest_characters = 2;
constexpr std::size_t most_characters = 16;
constexpr std::size_t most_host_characters = 64;
// Room for sixteen decomposed syllables and padding. Longer text is refused before it is normalised.
constexpr std::size_t most_bytes = 512;
constexpr std::size_t most_host_bytes = 4096;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// None if the text is not UTF-8.
std::optional<std::string> normalised(std::string_view text, unsigned options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) return std::nullopt;
  return std::string(mapped, mapped + length);
}

std::vector<CodePoint> decoded(std::string_view valid) {
  std::vector<CodePoint> points;
  while (!valid.empty()) {
    valid.remove_prefix(utf8proc_iterate(bytes_of(valid), std::ssize(valid), &points.emplace_back()));
  }
  return points;
}

std::string encoded(std::span<const CodePoint> points) {
  std::string text;
  for (const CodePoint point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
  }
  return text;
}

bool is_space(CodePoint point) {
  return (point >= '\t' && point <= '\r') || utf8proc_category(point) == UTF8PROC_CATEGORY_ZS;
}

bool is_invisible(CodePoint point) {
  constexpr CodePoint blank_braille = 0x2800;
  switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return true;
    // Unicode's default-ignorable characters include the Hangul fillers, which are letters by category.
    default: return utf8proc_get_property(point)->ignorable != 0 || point == blank_braille;
  }
}

bool is_letter_or_digit(CodePoint point) {
  const auto category = utf8proc_category(point);
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         category == UTF8PROC_CATEGORY_ND;
}

std::string unicode_name(CodePoint point) {
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "U+%04X", static_cast<unsigned>(point));
  return text.data();
}

std::string key_of(const std::string& shown) {
  // Folding can undo a normal form and normalising can bring back capitals, so one pass is not enough.
  const auto fold = [](const std::string& text) {
    return *normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  };
  std::string key = fold(fold(shown));
  // A page shows a run of spaces as one.
  key.erase(std::ranges::unique(key, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), key.end());
  return key;
}

std::span<const CodePoint> without_padding(std::span<const CodePoint> points) {
  while (!points.empty() && is_space(points.front())) points = points.subspan(1);
  while (!points.empty() && is_space(points.back())) points = points.first(points.size() - 1);
  return points;
}

Refusal bad(const std::string& why) { return {Code::bad_nickname, "a nickname " + why}; }

}  // namespace

Expected<Nickname> parse_nickname(std::string_view text) {
  const auto wrong_length = [] {
    return bad("has " + std::to_string(fewest_characters) + " to " + std::to_string(most_characters) +
               " characters");
  };
  if (text.size() > most_bytes) return wrong_length();
  const auto composed = normalised(text, 0);
  if (!composed) return bad("must be valid UTF-8");

  const std::vector<CodePoint> padded = decoded(*composed);
  const std::span points = without_padding(padded);

  if (const auto hidden = std::ranges::find_if(points, is_invisible); hidden != points.end()) {
    return bad("cannot hold the control or invisible character " + unicode_name(*hidden));
  }
  if (points.size() < fewest_characters || points.size() > most_characters) return wrong_length();
  if (std::ranges::none_of(points, is_letter_or_digit)) return bad("needs a letter or a digit");

  Nickname nickname{.shown = encoded(points)};
  nickname.key = key_of(nickname.shown);
  if (nickname.key.starts_with("ai (") || nickname.key.starts_with("ai(")) {
    return Refusal{Code::nickname_taken, "names that begin with \"AI (\" are kept for the AI"};
  }
  return nickname;
}

Expected<Nickname> parse_any_nickname(std::string_view text) {
  const auto composed = text.size() <= most_host_bytes ? normalised(text, 0) : std::nullopt;
  if (!composed) return bad("must be valid UTF-8, of " + std::to_string(most_host_bytes) + " bytes at most");
  const std::vector<CodePoint> padded = decoded(*composed);
  const std::span points = without_padding(padded);
  if (points.empty() || std::ranges::any_of(points, is_invisible)) return bad("must be visible");
  const std::string shown = encoded(points);
  return Nickname{shown, key_of(shown)};
}

Expected<Nickname> parse_host_name(std::string_view text) {
  const auto composed = text.size() <= most_host_bytes ? normalised(text, 0) : std::nullopt;
  if (!composed) return parse_any_nickname(text);
  std::vector<CodePoint> points = decoded(*composed);
  std::ranges::replace_if(points, is_space, ' ');
  std::erase_if(points, is_invisible);
  const std::span visible = without_padding(points);
  return parse_any_nickname(encoded(visible.first(std::min(visible.size(), most_host_characters))));
}

std::optional<std::string> folded(std::string_view text) {
  const auto composed = normalised(text, 0);
  return composed ? std::optional(key_of(*composed)) : std::nullopt;
}

std::string ai_nickname(std::string_view level) { return "AI (" + std::string(level) + ")"; }

}  // namespace daeguk::identity
