#include "server/records/janggi/move_parser.hpp"

#include <array>
#include <utility>

#include "server/records/text/string_parsing.hpp"
#include "server/records/tokenizer.hpp"
#include "shared-rules/janggi/notation.hpp"

namespace daeguk::records {
namespace {

using janggi::Kind;

constexpr auto piece_names = std::to_array<std::pair<std::string_view, Kind>>({
    {"졸", Kind::soldier},     {"병", Kind::soldier}, {"卒", Kind::soldier},  {"兵", Kind::soldier},
    {"차", Kind::chariot},     {"車", Kind::chariot}, {"포", Kind::cannon},   {"包", Kind::cannon},
    {"마", Kind::horse},       {"馬", Kind::horse},   {"상", Kind::elephant}, {"象", Kind::elephant},
    {"사", Kind::guard},       {"士", Kind::guard},   {"장", Kind::king},     {"將", Kind::king},
    {"궁", Kind::king},        {"宮", Kind::king},    {"砲", Kind::cannon},   {"炮", Kind::cannon},
    {"\uF902", Kind::chariot},  // CP949 has 車 twice, once for each way of saying it.
});

bool starts_non_ascii(std::string_view text) {
  return !text.empty() && static_cast<unsigned char>(text[0]) >= 0x80;
}

// The board says whose piece it is, so the side is only passed over.
bool take_side(std::string_view& text) {
  return starts_non_ascii(text) && take_any(text, {"초", "한", "楚", "漢"});
}

Kind take_sided_piece(std::string_view& text) {
  std::string_view rest = text;
  if (take_side(rest)) take(rest, " ");
  const Kind kind = take_piece_name(rest);
  if (kind != Kind::none) text = rest;
  return kind;
}

Kind take_piece_letter(std::string_view& text) {
  if (text.empty() || text[0] < 'A' || text[0] > 'Z') return Kind::none;
  const Kind kind = kind_of(janggi::piece_from(text[0]));
  if (kind != Kind::none) text.remove_prefix(1);
  return kind;
}

ParsedSquare take_square(std::string_view& text, char first_file) {
  ParsedSquare square;
  if (!text.empty() && text[0] >= first_file && text[0] < first_file + janggi::file_count) {
    square.file = static_cast<std::int8_t>(text[0] - first_file);
    text.remove_prefix(1);
  }
  const std::string_view digits = take_while(text, is_digit, 2);
  square.digits = static_cast<std::uint8_t>(digits.size());
  if (!digits.empty()) square.number = static_cast<std::int8_t>(parse_digits(digits));
  return square;
}

// Between the two points the name may stand apart, as in "79 졸 78".
Kind take_middle_piece(std::string_view& text) {
  std::string_view rest = text;
  take(rest, " ");
  const Kind kind = take_sided_piece(rest);
  if (kind == Kind::none) return kind;
  take(rest, " ");
  text = rest;
  return kind;
}

bool take_pass(std::string_view& text) {
  std::string_view rest = text;
  if (!starts_non_ascii(text)) return take_any(text, {"--", "pass", "Pass", "PASS", "@@@@", "0000", "Z0"});
  const auto take_words = [&] { return take_any(rest, {"한수쉼", "한수 쉼", "한 수 쉼", "쉼", "패스"}); };
  if (!take_words() && !(take_side(rest) && take_words())) return false;
  text = rest;
  return true;
}

// What was taken, and check. The board knows both, so they are not held against it.
bool take_annotations(std::string_view& text) {
  const std::size_t before = text.size();
  if (starts_non_ascii(text)) {
    take(text, "타");
    if (!text.starts_with("장군")) take_sided_piece(text);
    take_any(text, {"멍군"});
    take_any(text, {"장군", "빅장", "외통수", "외통"});
  }
  take_while(text, [](char c) { return c == '+' || c == '#' || c == '!' || c == '?'; }, 4);
  return text.size() < before;
}

// Annotations may stand apart too, as in "09차49 타졸 장군".
void take_detached_annotations(std::string_view& text) {
  for (int words = 0; words < 2; ++words) {
    std::string_view rest = text;
    if (!take(rest, " ") || !take_annotations(rest) || !ends_word(rest)) return;
    text = rest;
  }
}

// `first_file` is 'a', or 'A' for a move in capitals, which has no piece's letter.
std::optional<ParsedMove> take_squares(std::string_view& text, char first_file) {
  ParsedMove move;
  if (first_file == 'a') move.kind = take_piece_letter(text);
  if (move.kind == Kind::none) move.kind = take_sided_piece(text);
  const bool named_first = move.kind != Kind::none;
  move.from = take_square(text, first_file);
  if (!named_first && move.from.number) move.kind = take_middle_piece(text);
  const bool joined = take_any(text, {"-", "x", ":", "×", "→"}) || (!named_first && move.kind != Kind::none);
  move.to = take_square(text, first_file);
  if (!joined && !move.to.file && !move.to.number) std::swap(move.from, move.to);

  if (!move.to.number) return std::nullopt;
  const bool whole_origin = move.from.file && move.from.number;
  if (move.to.file) {
    if (first_file == 'A' && !whole_origin) return std::nullopt;
    if (move.kind == Kind::none && !whole_origin) move.kind = Kind::soldier;  // As SAN writes a pawn's move.
    return move;
  }
  const bool two_whole_points = move.from.digits == 2 && move.to.digits == 2;
  const bool named_between = !named_first && move.kind != Kind::none;
  const bool enough = two_whole_points || named_between || (named_first && move.to.digits == 2);
  return enough && !move.from.file ? std::optional(move) : std::nullopt;
}

}  // namespace

std::optional<ParsedMove> take_move(std::string_view& text) {
  for (const char first_file : {'a', 'A'}) {
    std::string_view rest = text;
    const auto move = take_pass(rest) ? ParsedMove{.pass = true} : take_squares(rest, first_file);
    if (!move) continue;
    take_annotations(rest);
    if (!ends_word(rest)) continue;
    take_detached_annotations(rest);
    text = rest;
    return move;
  }
  return std::nullopt;
}

Kind take_piece_name(std::string_view& text) {
  if (!starts_non_ascii(text)) return Kind::none;
  for (const auto& [name, kind] : piece_names) {
    if (take(text, name)) return kind;
  }
  return Kind::none;
}

}  // namespace daeguk::records
