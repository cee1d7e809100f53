#include "server/records/text/unicode.hpp"

#include <array>
#include <vector>

#include <utf8proc.h>

namespace daeguk::records {

std::string compose_hangul(std::string text) {
  constexpr char32_t first_jamo = 0x1100;
  constexpr char32_t last_jamo = 0x11FF;
  constexpr char lead_byte_of_jamo = '\xE1';
  if (text.find(lead_byte_of_jamo) == std::string::npos) return text;
  std::string whole;
  std::vector<utf8proc_int32_t> letters;
  const auto flush = [&] {
    const auto count = utf8proc_normalize_utf32(letters.data(), std::ssize(letters), UTF8PROC_COMPOSE);
    for (std::ptrdiff_t i = 0; i < count; ++i) append_character(whole, static_cast<char32_t>(letters[i]));
    letters.clear();
  };
  for (std::string_view rest = text; !rest.empty();) {
    const Utf8Char next = first_character(rest);
    rest.remove_prefix(next.length);
    if (next.code >= first_jamo && next.code <= last_jamo) {
      letters.push_back(static_cast<utf8proc_int32_t>(next.code));
      continue;
    }
    flush();
    append_character(whole, next.code);
  }
  flush();
  return whole;
}

Utf8Char first_character(std::string_view text) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  if (bytes[0] < 0x80) return {bytes[0], 1};
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(bytes, std::ssize(text), &code);
  if (length < 0) return {replacement_character, 1};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(length)};
}

void append_character(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
}

std::string character_reference(char32_t code) { return "&#" + std::to_string(code) + ';'; }

}  // namespace daeguk::records
