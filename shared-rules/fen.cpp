#include "shared-rules/fen.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::fen {
namespace {

using rules::Objection;

constexpr int largest_counter = 999'999;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Empty at the end of the text.
std::string_view take_field(std::string_view& text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  const std::string_view field = text.substr(0, text.find_first_of(spaces));
  text.remove_prefix(field.size());
  return field;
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

std::optional<Objection> read_rank(std::string_view row, int rank, const Layout& layout, std::string& board) {
  const auto fault = [&](const char* has) {
    return "rank " + std::to_string(rank + 1) + has + std::to_string(layout.files);
  };
  const auto wrong_width = [&](const char* has) {
    return Objection{fault(has) + ' ' + std::string(layout.places)};
  };
  int file = 0;
  for (const char c : row) {
    const bool piece = layout.letters.find(c) != std::string_view::npos;
    if (!piece && (!is_digit(c) || c == '0'))
      return Objection{fault(" has a character that is neither a piece nor a count from 1 to ")};
    const int width = piece ? 1 : c - '0';
    if (file + width > layout.files) return wrong_width(" has more than ");
    if (piece) board[rank * layout.files + file] = c;
    file += width;
  }
  if (file < layout.files) return wrong_width(" has fewer than ");
  return std::nullopt;
}

std::optional<Objection> read_board(std::string_view field, const Layout& layout, std::string& board) {
  if (std::ranges::count(field, '/') != layout.ranks - 1)
    return Objection{"a position starts with " + std::to_string(layout.ranks) + " ranks, separated by /"};
  board.assign(static_cast<std::size_t>(layout.files) * layout.ranks, ' ');
  for (int rank = layout.ranks - 1; rank >= 0; --rank) {
    const std::string_view row = field.substr(0, field.find('/'));
    if (auto fault = read_rank(row, rank, layout, board)) return fault;
    field.remove_prefix(std::min(row.size() + 1, field.size()));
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

void write_rank(std::string_view row, std::string& out) {
  char gap = '0';
  for (const char letter : row) {
    if (letter == ' ') {
      ++gap;
      continue;
    }
    if (gap != '0') out += std::exchange(gap, '0');
    out += letter;
  }
  if (gap != '0') out += gap;
}

}  // namespace

std::string write(const Record& record, const Layout& layout) {
  std::string out;
  out.reserve(record.board.size());
  for (int rank = layout.ranks - 1; rank >= 0; --rank) {
    write_rank(
        std::string_view(record.board).substr(static_cast<std::size_t>(rank) * layout.files, layout.files),
        out);
    out += rank > 0 ? '/' : ' ';
  }
  out += *record.side;
  out += " - -";
  // The counters stop at the largest that can be read back.
  for (const int counter : {record.counters.since_capture, record.counters.move_number}) {
    out += ' ';
    out += std::to_string(std::min(counter, largest_counter));
  }
  return out;
}

Result<Record, Objection> read(std::string_view text, const Layout& layout) {
  Record record;
  if (auto fault = read_board(take_field(text), layout, record.board)) return *std::move(fault);
  if (const std::string_view side = take_field(text); !side.empty()) {
    if (side != "w" && side != "b") return Objection{"the side to move is " + std::string(layout.sides)};
    record.side = side[0];
  }
  if (auto fault = read_counters(text, record.counters)) return *std::move(fault);
  return record;
}

}  // namespace daeguk::fen
