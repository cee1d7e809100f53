#include "server/records/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "server/core/text.hpp"
#include "server/records/text/string_parsing.hpp"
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

constexpr std::size_t block_bytes = std::size_t{256} << 10U;

// The most of a block that ends between games; failing that between lines, or else characters.
std::string_view whole_part(std::string_view block) {
  std::string_view last_game;
  for (std::string_view rest = block; !rest.empty();) last_game = take_game(rest);
  if (last_game.size() < block.size()) return block.substr(0, block.size() - last_game.size());
  for (const char gap : {'\n', ' '}) {
    if (const std::size_t at = block.rfind(gap); at != std::string_view::npos) return block.substr(0, at + 1);
  }
  const std::string_view characters = truncated(block, block.size() - 1);
  return characters.empty() ? block : characters;
}

// Older programs leave runs of 0xFF between games, which is no part of any character in UTF-8 or CP949.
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

std::string Decoder::decode(std::string_view bytes, bool last) {
  if (!sample_) return decode_sampled(bytes, last);
  if (sample_->append(bytes).size() < detection_sample_bytes && !last) return {};
  const std::string sample = *std::exchange(sample_, std::nullopt);
  // UTF-16 cannot be cut into lines before it is decoded.
  if (!charset_) charset_ = detect_charset(sample, std::array{charsets::utf16le, charsets::utf16be});
  if (charset_) converter_.emplace(*charset_);
  return decode_sampled(sample, last);
}

std::string Decoder::decode_sampled(std::string_view bytes, bool last) {
  if (converter_) {
    const bool padded = charset_ == charsets::utf8 || charset_ == charsets::cp949;
    pending_ += with_plain_lines(converter_->to_utf8(padded ? without_padding(bytes) : bytes, last));
  } else {
    pending_ += without_padding(with_plain_lines(bytes));
  }
  std::string text;
  std::string_view rest = pending_;
  while (rest.size() > block_bytes || (last && !rest.empty())) {
    const std::string_view block = rest.size() > block_bytes ? whole_part(rest.substr(0, block_bytes)) : rest;
    text += compose_hangul(converter_ ? std::string(block) : decode_joined(block));
    rest.remove_prefix(block.size());
  }
  pending_.erase(0, pending_.size() - rest.size());
  return text;
}

// Makes each line end "\n", and drops the Ctrl-Z and NUL that older programs leave between games.
std::string Decoder::with_plain_lines(std::string_view bytes) {
  std::string plain;
  plain.reserve(bytes.size());
  for (const char byte : bytes) {
    const bool stray = byte == '\x1A' || byte == '\0';
    if (!stray && (!after_return_ || byte != '\n')) plain += byte == '\r' ? '\n' : byte;
    after_return_ = byte == '\r';
  }
  return plain;
}

// Files are joined between games, so each game has its own charset. The detector needs a few hundred bytes of
// prose, and takes a Korean name among English tags for Latin-1. So it is asked only about a game that is in
// neither of the encodings that we write.
std::string Decoder::decode_joined(std::string_view block) {
  all_utf8_ = all_utf8_ && Utf8Tally(block).malformed == 0;
  if (all_utf8_) return std::string(block);
  constexpr std::array candidates{charsets::cp949, charsets::windows1252};
  Converter cp949(charsets::cp949);
  std::string text;
  while (!block.empty()) {
    const std::string_view game = take_game(block);
    if (const std::string korean = decode_game(game, cp949); is_legible(korean)) {
      text += korean;
    } else {
      if (!detected_) detected_.emplace(detect_charset(game, candidates).value_or(charsets::cp949));
      text += decode_game(game, *detected_);
    }
  }
  return text;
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
