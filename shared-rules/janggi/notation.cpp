#include "shared-rules/janggi/notation.hpp"

#include <algorithm>

namespace daeguk::janggi {
namespace {

using rules::Objection;

constexpr std::string_view piece_letters = "  PpAaBbNnCcRrKk";  // In the order of Piece.
constexpr int largest_counter = 999'999;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool take(std::string_view& text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  return true;
}

// Empty at the end of the text.
std::string_view take_field(std::string_view& text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  const std::string_view field = text.substr(0, text.find_first_of(spaces));
  text.remove_prefix(field.size());
  return field;
}

std::optional<Square> take_square(std::string_view& text) {
  if (text.size() < 2 || text[0] < 'a' || text[0] > 'i' || text[1] < '1' || text[1] > '9')
    return std::nullopt;
  const int file = text[0] - 'a';
  const int rank = text[1] - '1';
  text.remove_prefix(2);
  return square_at(file, rank == 0 && take(text, '0') ? rank_count - 1 : rank);
}

std::optional<int> parse_counter(std::string_view field) {
  int value = 0;
  for (const char c : field) {
    if (!is_digit(c)) return std::nullopt;
    value = value * 10 + (c - '0');
    if (value > largest_counter) return std::nullopt;
  }
  return value;
}

std::optional<Objection> read_rank(std::string_view row, int rank, BySquare<Piece>& board) {
  const auto fault = [&](const char* what) { return Objection{"rank " + std::to_string(rank + 1) + what}; };
  int file = 0;
  for (const char c : row) {
    const Piece piece = piece_from(c);
    if (piece == Piece::none && (!is_digit(c) || c == '0')) {
      return fault(" has a character that is neither a piece nor a count from 1 to 9");
    }
    const int width = piece == Piece::none ? c - '0' : 1;
    if (file + width > file_count) return fault(" has more than 9 points");
    board[square_at(file, rank)] = piece;
    file += width;
  }
  if (file < file_count) return fault(" has fewer than 9 points");
  return std::nullopt;
}

std::optional<Objection> read_board(std::string_view field, BySquare<Piece>& board) {
  if (std::ranges::count(field, '/') != rank_count - 1) {
    return Objection{"a position starts with 10 ranks, separated by /"};
  }
  for (int rank = rank_count - 1; rank >= 0; --rank) {
    const std::string_view row = field.substr(0, field.find('/'));
    if (auto fault = read_rank(row, rank, board)) return fault;
    field.remove_prefix(row.size());
    take(field, '/');
  }
  return std::nullopt;
}

// The two dashes stand where chess has castling and en passant.
std::optional<Objection> read_counters(std::string_view text, Counters& counters) {
  std::string_view field = take_field(text);
  for (int dashes = 0; dashes < 2 && field == "-"; ++dashes) field = take_field(text);
  const auto since_capture = parse_counter(field);
  const auto move_number = parse_counter(take_field(text));
  if (!since_capture || !move_number || !take_field(text).empty()) {
    return Objection{"only two dashes and two counters below a million may follow the side to move"};
  }
  counters = {*since_capture, std::max(*move_number, 1)};
  return std::nullopt;
}

void write_rank(const BySquare<Piece>& board, int rank, std::string& out) {
  for (int file = 0; file < file_count; ++file) {
    const Piece piece = board[square_at(file, rank)];
    if (piece != Piece::none) {
      out += letter_of(piece);
    } else if (file > 0 && is_digit(out.back())) {
      ++out.back();
    } else {
      out += '1';
    }
  }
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

std::string to_fen(const Setup& setup) {
  std::string out;
  out.reserve(square_count);
  for (int rank = rank_count - 1; rank >= 0; --rank) {
    write_rank(setup.board, rank, out);
    if (rank > 0) out += '/';
  }
  out += setup.to_move == cho ? " w - -" : " b - -";
  // The counters stop at the largest that can be read back.
  for (const int counter : {setup.counters.since_capture, setup.counters.move_number}) {
    out += ' ';
    out += std::to_string(std::min(counter, largest_counter));
  }
  return out;
}

Result<Setup, Objection> parse_fen(std::string_view text) {
  Setup setup;
  if (auto fault = read_board(take_field(text), setup.board)) return *std::move(fault);
  const std::string_view side = take_field(text);
  if (!side.empty() && side != "w" && side != "b")
    return Objection{"the side to move is w for Cho or b for Han"};
  setup.to_move = side == "b" ? han : cho;
  if (auto fault = read_counters(text, setup.counters)) return *std::move(fault);
  return setup;
}

}  // namespace daeguk::janggi
