#include "shared-rules/json_writer.hpp"

#include <array>

namespace daeguk {
namespace {

// The length of the well-formed multi-byte UTF-8 sequence that opens `text`, or 0 (RFC 3629, section 4).
std::size_t sequence_length(std::string_view text) {
  const auto within = [&](std::size_t at, unsigned low, unsigned high) {
    return at < text.size() && static_cast<unsigned char>(text[at]) >= low &&
           static_cast<unsigned char>(text[at]) <= high;
  };
  const auto lead = static_cast<unsigned char>(text[0]);
  if (within(0, 0xC2, 0xDF)) return within(1, 0x80, 0xBF) ? 2 : 0;
  if (!within(0, 0xE0, 0xF4) || !within(1, 0x80, 0xBF) || !within(2, 0x80, 0xBF)) return 0;
  const bool overlong = (lead == 0xE0 && within(1, 0x80, 0x9F)) || (lead == 0xF0 && within(1, 0x80, 0x8F));
  const bool no_character =
      (lead == 0xED && within(1, 0xA0, 0xBF)) || (lead == 0xF4 && within(1, 0x90, 0xBF));
  if (overlong || no_character) return 0;
  if (lead < 0xF0) return 3;
  return within(3, 0x80, 0xBF) ? 4 : 0;
}

bool needs_no_care(char c) {
  static constexpr auto plain = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = ' '; byte <= '~'; ++byte) table[byte] = byte != '"' && byte != '\\';
    return table;
  }();
  return plain[static_cast<unsigned char>(c)];
}

// Appends the first character of `text` in JSON's form, and returns how many bytes it took.
std::size_t append_escaped(std::string& out, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  const auto byte = static_cast<unsigned char>(text[0]);
  if (byte == '"' || byte == '\\') {
    out += {'\\', text[0]};
  } else if (byte < 0x80) {
    out += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
  } else if (const std::size_t length = sequence_length(text)) {
    out += text.substr(0, length);
    return length;
  } else {
    out += "\\ufffd";
  }
  return 1;
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  out_ += ':';
  return *this;
}

void JsonWriter::value(std::string_view text) {
  separate();
  out_ += '"';
  while (!text.empty()) {
    std::size_t plain = 0;
    while (plain < text.size() && needs_no_care(text[plain])) ++plain;
    out_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (!text.empty()) text.remove_prefix(append_escaped(out_, text));
  }
  out_ += '"';
}

void JsonWriter::decimal(std::int64_t units, int places) {
  separate();
  if (units < 0) out_ += '-';
  auto rest = units < 0 ? 0 - static_cast<std::uint64_t>(units) : static_cast<std::uint64_t>(units);
  for (; places > 0 && rest % 10 == 0; --places) rest /= 10;

  std::array<char, 24> digits{};
  std::size_t first = digits.size();
  for (int place = 0; rest != 0 || place <= places; ++place, rest /= 10) {
    if (place == places && places > 0) digits[--first] = '.';
    digits[--first] = static_cast<char>('0' + rest % 10);
  }
  out_.append(&digits[first], digits.size() - first);
}

void JsonWriter::raw(std::string_view json) {
  if (json.empty()) return;
  separate();
  out_ += json;
}

void JsonWriter::separate() {
  if (!out_.empty() && out_.back() != '{' && out_.back() != '[' && out_.back() != ':') out_ += ',';
}

}  // namespace daeguk
