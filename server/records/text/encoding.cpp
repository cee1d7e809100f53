#include "server/records/text/encoding.hpp"

#include <algorithm>
#include <array>

#include "server/core/text.hpp"
#include "server/records/text/unicode.hpp"

namespace daeguk::records {
namespace {

std::string_view take_whole_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

// Up to the next header that follows moves.
std::string_view take_game(std::string_view& text) {
  const std::string_view whole = text;
  bool in_moves = false;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view line = trimmed(take_whole_line(rest));
    if (in_moves && line.starts_with('[')) break;
    in_moves = in_moves || (!line.empty() && !line.starts_with('['));
  }
  return whole.substr(0, whole.size() - text.size());
}

// Makes each line end "\n", and drops the Ctrl-Z and NUL that older programs leave between games.
std::string with_plain_lines(std::string_view bytes) {
  std::string plain;
  plain.reserve(bytes.size());
  bool after_return = false;
  for (const char byte : bytes) {
    const bool stray = byte == '\x1A' || byte == '\0';
    if (!stray && (!after_return || byte != '\n')) plain += byte == '\r' ? '\n' : byte;
    after_return = byte == '\r';
  }
  return plain;
}

// They leave runs of 0xFF too, which is no part of any character in UTF-8 or CP949.
std::string without_padding(std::string_view bytes) {
  std::string kept(bytes);
  std::erase(kept, '\xFF');
  return kept;
}

struct Utf8Tally {
  std::size_t malformed = 0;
  std::size_t long_characters = 0;

  explicit Utf8Tally(std::string_view bytes) {
    while (!bytes.empty()) {
      const Utf8Char next = first_character(bytes);
      malformed += next.code == replacement_character && next.length == 1 ? 1 : 0;
      long_characters += next.length >= 3 ? 1 : 0;
      bytes.remove_prefix(next.length);
    }
  }

  // Many a CP949 character, 馬 for one, is also a two-byte character of UTF-8. Longer ones seldom come by
  // chance.
  bool is_mostly_utf8() const { return long_characters > 2 * malformed; }
};

// Whether a conversion made sense of the bytes, but for some damage.
bool is_legible(std::string_view text) {
  std::size_t malformed = 0;
  std::size_t converted = 0;
  while (!text.empty()) {
    const Utf8Char next = first_character(text);
    if (next.length > 1) ++(next.code == replacement_character ? malformed : converted);
    text.remove_prefix(next.length);
  }
  return converted >= 2 * malformed;
}

// A UTF-8 file that opens with a title or with bare moves has no header to be cut at, so its lines may be in
// another file's game.
std::string decode_game(std::string_view bytes, Converter& converter) {
  thread_local Converter utf8(charsets::utf8);
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = take_whole_line(bytes);
    text += (Utf8Tally(line).is_mostly_utf8() ? utf8 : converter).to_utf8(line);
  }
  return text;
}

// Files are joined between games, so each game has its own charset. The detector needs a few hundred bytes of
// prose, and takes a Korean name among English tags for Latin-1. So it is asked only about a game that is in
// neither of the encodings that we write.
std::string decode_joined(std::string_view bytes) {
  if (Utf8Tally(bytes).malformed == 0) return std::string(bytes);
  constexpr std::array candidates{charsets::cp949, charsets::windows1252};
  Converter cp949(charsets::cp949);
  std::optional<Converter> detected;  // Once a file: detection takes longer than replaying a game.
  std::string text;
  while (!bytes.empty()) {
    const std::string_view game = take_game(bytes);
    if (const std::string korean = decode_game(game, cp949); is_legible(korean)) {
      text += korean;
    } else {
      if (!detected) detected.emplace(detect_charset(game, candidates).value_or(charsets::cp949));
      text += decode_game(game, *detected);
    }
  }
  return text;
}

// ICU also maps U+0080 and the private use area, which other programs do not read as CP949.
std::string cp949_of(char32_t code) {
  thread_local Converter cp949(charsets::cp949);
  const bool private_use = code >= 0xE000 && code <= 0xF8FF;
  return code == 0x80 || private_use ? std::string() : cp949.from_code_point(code);
}

// The first `korean` bytes of the line go into CP949 where they can. All else beyond ASCII is a reference.
std::string spelt_in_cp949(std::string_view line, std::size_t korean) {
  std::string bytes;
  for (std::size_t at = 0; at < line.size();) {
    const Utf8Char next = first_character(line.substr(at));
    if (next.code < 0x80) {
      bytes += line[at];
    } else {
      const std::string own = at < korean ? cp949_of(next.code) : std::string();
      bytes += own.empty() ? character_reference(next.code) : own;
    }
    at += next.length;
  }
  return bytes;
}

// A name such as 치타 is also UTF-8, for "ġŸ", and would be read back as that. References are the way out,
// but a header's key, before its quote, cannot hold one.
std::string line_in_cp949(std::string_view line) {
  for (const std::size_t korean : {line.size(), line.find('"')}) {
    std::string bytes = spelt_in_cp949(line, korean);
    if (const Utf8Tally tally(bytes); tally.malformed > 0 && !tally.is_mostly_utf8()) return bytes;
  }
  return spelt_in_cp949(line, 0);
}

}  // namespace

std::string decode(std::string_view bytes, std::optional<Charset> charset) {
  // UTF-16 cannot be cut into lines before it is decoded.
  if (!charset) charset = detect_charset(bytes, std::array{charsets::utf16le, charsets::utf16be});
  if (!charset) return compose_hangul(decode_joined(without_padding(with_plain_lines(bytes))));
  const bool padded = charset == charsets::utf8 || charset == charsets::cp949;
  const std::string text = Converter(*charset).to_utf8(padded ? without_padding(bytes) : bytes);
  return compose_hangul(with_plain_lines(text));
}

std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  std::string bytes;
  while (!text.empty()) {
    bytes += line_in_cp949(take_whole_line(text));
    if (bytes.ends_with('\n')) bytes.insert(bytes.size() - 1, 1, '\r');
  }
  return bytes;
}

}  // namespace daeguk::records
