#include "shared-rules/janggi/notation.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace daeguk::janggi {
namespace {

using rules::Objection;

constexpr std::string_view piece_letters = "  PpAaBbNnCcRrKk";  // In the order of Piece.
constexpr fen::Layout fen_layout{.files = file_count,
                                 .ranks = rank_count,
                                 .places = "points",
                                 .letters = "PpAaBbEeNnHhCcRrKk",
                                 .sides = "w for Cho or b for Han"};

bool take(std::string_view& text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<Square> take_square(std::string_view& text) {
  if (text.size() < 2 || text[0] < 'a' || text[0] > 'i' || text[1] < '1' || text[1] > '9')
    return std::nullopt;
  const int file = text[0] - 'a';
  const int rank = text[1] - '1';
  text.remove_prefix(2);
  return square_at(file, rank == 0 && take(text, '0') ? rank_count - 1 : rank);
}

std::optional<Square> take_numbered_square(std::string_view& text) {
  if (text.size() < 2 || text[0] < '0' || text[0] > '9' || text[1] < '1' || text[1] > '9')
    return std::nullopt;
  const Square square = square_at(text[1] - '1', ('9' + 1 - text[0]) % rank_count);
  text.remove_prefix(2);
  return square;
}

Kind take_piece_name(std::string_view& text) {
  constexpr std::size_t name_bytes = 3;
  constexpr auto names = std::to_array<std::pair<std::string_view, Kind>>({{"졸병卒兵", Kind::soldier},
                                                                           {"사士", Kind::guard},
                                                                           {"상象", Kind::elephant},
                                                                           {"마馬", Kind::horse},
                                                                           {"포包", Kind::cannon},
                                                                           {"차車", Kind::chariot},
                                                                           {"장궁將", Kind::king}});
  for (const auto& [spellings, kind] : names) {
    for (std::size_t at = 0; at < spellings.size(); at += name_bytes) {
      if (!text.starts_with(std::string_view(spellings.data() + at, name_bytes))) continue;
      text.remove_prefix(name_bytes);
      return kind;
    }
  }
  return Kind::none;
}

}  // namespace

char letter_of(Piece piece) { return piece_letters[static_cast<std::size_t>(piece)]; }

Piece piece_from(char letter) {
  if (letter == 'H' || letter == 'h') return piece_of(letter == 'H' ? cho : han, Kind::horse);
  if (letter == 'E' || letter == 'e') return piece_of(letter == 'E' ? cho : han, Kind::elephant);
  const std::size_t index = piece_letters.find(letter);
  return index == std::string_view::npos ? Piece::none : static_cast<Piece>(index);
}

std::string to_text(Square square) {
  const auto file = static_cast<char>('a' + file_of(square));
  if (rank_of(square) == rank_count - 1) return {file, '1', '0'};
  return {file, static_cast<char>('1' + rank_of(square))};
}

std::string to_text(Move move) { return to_text(move.from) + to_text(move.to); }

std::optional<Move> parse_move(std::string_view text) {
  const auto from = take_square(text);
  const auto to = take_square(text);
  if (!from || !to || !text.empty()) return std::nullopt;
  return Move{*from, *to};
}

std::optional<RecordedMove> parse_recorded_move(std::string_view text) {
  const auto from = take_numbered_square(text);
  const Kind piece = take_piece_name(text);
  const auto to = take_numbered_square(text);
  // Records go on to name what is captured, and to mark a check.
  if (constexpr std::string_view check = "장군"; text.ends_with(check)) text.remove_suffix(check.size());
  take_piece_name(text);
  if (!from || !to || !text.empty()) return std::nullopt;
  return RecordedMove{{*from, *to}, piece};
}

std::string to_fen(const Setup& setup) {
  fen::Record record{.side = setup.to_move == cho ? 'w' : 'b', .counters = setup.counters};
  record.board.resize(square_count);
  std::ranges::transform(setup.board.values, record.board.begin(), letter_of);
  return fen::write(record, fen_layout);
}

Result<Setup, Objection> parse_fen(std::string_view text) {
  const auto record = fen::read(text, fen_layout);
  if (!record) return record.error();
  Setup setup{.to_move = record->side == 'b' ? han : cho, .counters = record->counters};
  std::ranges::transform(record->board, setup.board.values.begin(), piece_from);
  return setup;
}

}  // namespace daeguk::janggi
