#include "server/records/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <iconv.h>

#include "server/records/unicode.hpp"

namespace daeguk::records {
namespace {

class Converter {
 public:
  Converter(const char* to, const char* from) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
      throw std::system_error(errno, std::generic_category(),
                              std::string("iconv cannot convert from ") + from + " to " + to);
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  // Where it cannot go on, `recover` gets the rest, writes a stand-in, and returns how many bytes to skip.
  void append(std::string& out, std::string_view in, auto recover) {
    while (!in.empty()) {
      // The C library prepares for as much input as it is given, which would make many small faults slow.
      const std::string_view piece = in.substr(0, piece_bytes);
      char* from = const_cast<char*>(piece.data());
      char* to = buffer_.data();
      std::size_t unread = piece.size();
      std::size_t room = buffer_.size();
      iconv(handle_, &from, &unread, &to, &room);
      out.append(buffer_.data(), to);
      const std::size_t done = piece.size() - unread;
      in.remove_prefix(done > 0 ? done : std::min(recover(in), in.size()));
    }
  }

 private:
  static constexpr std::size_t piece_bytes = 256;

  iconv_t handle_;
  std::array<char, 4 * piece_bytes> buffer_{};
};

auto replacing(std::size_t bytes, std::string& out) {
  return [bytes, &out](std::string_view /*rest*/) {
    append_character(out, replacement_character);
    return bytes;
  };
}

void for_each_line(std::string_view text, auto visit) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    visit(line);
    text.remove_prefix(line.size());
  }
}

// How well some bytes pass for UTF-8.
struct Likeness {
  std::size_t broken = 0;
  std::size_t long_characters = 0;

  explicit Likeness(std::string_view bytes) {
    while (!bytes.empty()) {
      const Character next = first_character(bytes);
      broken += next.code == replacement_character && next.length == 1 ? 1 : 0;
      long_characters += next.length >= 3 ? 1 : 0;
      bytes.remove_prefix(next.length);
    }
  }

  // Many a CP949 character, 馬 for one, is also a two-byte character of UTF-8. Longer ones seldom come by
  // chance.
  bool convincing() const { return long_characters > 2 * broken; }
};

void append_mended(std::string& out, std::string_view utf8) {
  while (!utf8.empty()) {
    const Character next = first_character(utf8);
    append_character(out, next.code);
    utf8.remove_prefix(next.length);
  }
}

// Null if it is not UTF-16. Without a mark, the sign is the zero half of a line's end or a header's quote.
const char* utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  std::array<int, 2> signs{};
  const std::string_view opening = bytes.substr(0, 1000);
  for (std::size_t at = 0; at < (opening.size() & ~std::size_t{1}); ++at) {
    const bool plain = opening[at] == '\n' || opening[at] == '"' || opening[at] == ' ';
    signs[at % 2] += plain && opening[at ^ 1U] == '\0' ? 1 : 0;
  }
  if (std::max(signs[0], signs[1]) < 3) return nullptr;
  return signs[0] > signs[1] ? "UTF-16LE" : "UTF-16BE";
}

// Older programs leave 0xFF and Ctrl-Z between games. Neither is part of a character in UTF-8 or CP949.
std::string tidied(std::string_view bytes) {
  std::string tidy;
  tidy.reserve(bytes.size());
  bool after_return = false;
  for (const char byte : bytes) {
    const bool stray = byte == '\xFF' || byte == '\x1A' || byte == '\0';
    if (!stray && (!after_return || byte != '\n')) tidy += byte == '\r' ? '\n' : byte;
    after_return = byte == '\r';
  }
  return tidy;
}

std::string from_cp949(std::string_view bytes) {
  std::string text;
  Converter converter("UTF-8", "CP949");
  for_each_line(bytes, [&](std::string_view line) {
    Likeness(line).convincing() ? append_mended(text, line)
                                : converter.append(text, line, replacing(1, text));
  });
  return text;
}

// Empty unless it reads back as the same. The C library drops some characters without a word.
std::string cp949_of(std::string_view character) {
  thread_local Converter there("CP949", "UTF-8");
  thread_local Converter back("UTF-8", "CP949");
  const auto give_up = [](std::string_view rest) { return rest.size(); };
  std::string bytes;
  std::string again;
  there.append(bytes, character, give_up);
  back.append(again, bytes, give_up);
  return again == character ? bytes : std::string();
}

// The first `korean` bytes of the line go into CP949 where they can. All else beyond ASCII is a reference.
std::string spelt_in_cp949(std::string_view line, std::size_t korean) {
  std::string bytes;
  for (std::size_t at = 0; at < line.size();) {
    const Character next = first_character(line.substr(at));
    if (next.code < 0x80) {
      bytes += line[at];
    } else {
      const std::string own = at < korean ? cp949_of(line.substr(at, next.length)) : std::string();
      bytes += own.empty() ? reference_to(next.code) : own;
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
    if (const Likeness likeness(bytes); likeness.broken > 0 && !likeness.convincing()) return bytes;
  }
  return spelt_in_cp949(line, 0);
}

}  // namespace

std::string decode(std::string_view bytes) {
  std::string text;
  if (const char* order = utf16_order(bytes)) {
    Converter("UTF-8", order).append(text, bytes, replacing(2, text));
    bytes = text;
  }
  text = tidied(bytes);
  if (Likeness(text).broken > 0) text = from_cp949(text);
  return with_whole_syllables(std::move(text));
}

std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  std::string bytes;
  for_each_line(text, [&](std::string_view line) {
    bytes += line_in_cp949(line);
    if (bytes.ends_with('\n')) bytes.insert(bytes.size() - 1, 1, '\r');
  });
  return bytes;
}

}  // namespace daeguk::records
