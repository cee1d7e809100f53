#include "server/records/tokenizer.hpp"

#include "server/records/text/string_parsing.hpp"
#include "server/records/text/unicode.hpp"

namespace daeguk::records {
namespace {

bool is_separator(char c) { return static_cast<unsigned char>(c) <= ' ' || c == ','; }
bool is_mark(char c) { return std::string_view("!?+-=/#*_~.|>\"").find(c) != std::string_view::npos; }

// Takes what `take_word` does, if a word ends there.
std::string_view take_whole(std::string_view& text, auto take_word) {
  std::string_view rest = text;
  if (!take_word(rest) || !ends_word(rest)) return {};
  const std::string_view word = text.substr(0, text.size() - rest.size());
  text = rest;
  return word;
}

bool take_result(std::string_view& text) { return take_any(text, {"1-0", "0-1", "1/2-1/2", "½-½", "*"}); }

bool take_glyph(std::string_view& text) {
  if (take(text, "$")) return !take_while(text, is_digit).empty();
  if (take(text, "<")) {
    take_while(text, [](char c) { return is_digit(c) || c == ':' || c == '.'; });
    return take(text, ">");
  }
  return take_any(text, {"±", "∓", "⩲", "⩱", "∞", "□"}) || !take_while(text, is_mark).empty();
}

// "12." and "12..." need no space after them. Play from a FEN's last move number runs to seven digits.
std::optional<Token> take_number(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view digits = take_while(rest, is_digit, 7);
  if (digits.empty() || take_while(rest, [](char c) { return c == '.'; }).empty()) return std::nullopt;
  const Token token{Token::Kind::number, text.substr(0, text.size() - rest.size()), parse_digits(digits)};
  text = rest;
  return token;
}

// Nothing, for a glyph.
std::optional<Token> take_word(std::string_view& text, MoveLength move_length) {
  using enum Token::Kind;
  if (take(text, "(")) return Token{variation_start, "("};
  if (take(text, ")")) return Token{variation_end, ")"};
  if (auto token = take_number(text)) return token;
  if (const auto word = take_whole(text, take_result); !word.empty()) return Token{result, word};
  const std::string_view whole = text;
  if (const std::size_t length = move_length(text)) {
    text.remove_prefix(length);
    return Token{move, whole.substr(0, length)};
  }
  if (!take_whole(text, take_glyph).empty()) return std::nullopt;
  text.remove_prefix(1);
  while (!ends_word(text)) text.remove_prefix(1);
  const std::string_view word = whole.substr(0, whole.size() - text.size());
  const bool bare_number = word.size() <= 4 && std::ranges::all_of(word, is_digit);
  return bare_number ? Token{number, word, parse_digits(word)} : Token{other, word};
}

char32_t ascii_form(char32_t code) {
  constexpr char32_t wide_offset = U'！' - U'!';
  if (code >= U'！' && code <= U'～') return code - wide_offset;
  if ((code >= 0x2000 && code <= 0x200F) || code == 0x2028 || code == 0x2029) return ' ';
  if (code == 0xA0 || code == 0x202F || code == 0x3000 || code == 0xFEFF) return ' ';
  if (code == U'…') return '.';
  return (code >= U'‐' && code <= U'―') || code == U'−' ? '-' : code;
}

}  // namespace

bool ends_word(std::string_view rest) {
  if (rest.empty()) return true;
  const char next = rest.front();
  return is_separator(next) || next == '(' || next == ')' || next == '<' || next == '$';
}

std::optional<Token> take_token(std::string_view& text, MoveLength move_length) {
  for (take_while(text, is_separator); !text.empty(); take_while(text, is_separator)) {
    if (auto token = take_word(text, move_length)) return token;
  }
  return std::nullopt;
}

std::string_view with_ascii_forms(std::string_view text, std::string& storage) {
  const auto may_open_one = [](char c) { return c == '\xC2' || c == '\xE2' || c == '\xE3' || c == '\xEF'; };
  if (std::ranges::none_of(text, may_open_one)) return text;
  storage.clear();
  while (!text.empty()) {
    const Utf8Char next = first_character(text);
    append_character(storage, ascii_form(next.code));
    text.remove_prefix(next.length);
  }
  return storage;
}

}  // namespace daeguk::records
