#include "shared-rules/omok/notation.hpp"

#include <algorithm>

namespace daeguk::omok {
namespace {

using rules::Objection;

constexpr BySide<char> stone_letters{{'x', 'o'}};
constexpr std::string_view blanks = " \t\r\n";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

// Takes every leading digit. Gives 0 unless they spell a number from 1 to 15.
int take_number(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  if (digits.size() == 1) return digits[0] - '0';
  return digits.size() == 2 && digits[0] == '1' && digits[1] <= '5' ? 10 + digits[1] - '0' : 0;
}

std::optional<Objection> read_row(std::string_view text, int row, Board& board) {
  const auto fault = [&](const char* what) { return Objection{"row " + std::to_string(row + 1) + what}; };
  int column = 0;
  while (!text.empty()) {
    const bool stone = text[0] == stone_letters[black] || text[0] == stone_letters[white];
    const int width = stone ? 1 : take_number(text);
    if (width == 0) return fault(" has something that is neither x, o nor a count from 1 to 15");
    if (column + width > board_size) return fault(" has more than 15 points");
    if (stone) {
      board.place(text[0] == stone_letters[black] ? black : white, point_at(column, row));
      text.remove_prefix(1);
    }
    column += width;
  }
  if (column < board_size) return fault(" has fewer than 15 points");
  return std::nullopt;
}

void write_row(const Board& board, int row, std::string& out) {
  int gap = 0;
  for (int column = 0; column < board_size; ++column) {
    const Point point = point_at(column, row);
    if (board.is_empty(point)) {
      ++gap;
      continue;
    }
    if (gap > 0) out += std::to_string(std::exchange(gap, 0));
    out += stone_letters[board.has_stone(black, point) ? black : white];
  }
  if (gap > 0) out += std::to_string(gap);
}

}  // namespace

std::string to_text(Point point) {
  return static_cast<char>('a' + column_of(point)) + std::to_string(row_of(point) + 1);
}

std::optional<Point> parse_point(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const int column = text[0] - 'a';
  text.remove_prefix(1);
  const int row = take_number(text) - 1;
  if (!on_board(column, row) || !text.empty()) return std::nullopt;
  return point_at(column, row);
}

std::string to_text(const Position& position) {
  std::string out;
  for (int row = board_size - 1; row >= 0; --row) {
    write_row(position.board, row, out);
    out += row > 0 ? '/' : ' ';
  }
  out += side_names[position.to_move].front();
  return out;
}

Result<Position, Objection> parse_position(std::string_view text) {
  text = trimmed(text);
  std::string_view rows = text.substr(0, text.find_first_of(blanks));
  const std::string_view side = trimmed(text.substr(rows.size()));
  if (std::ranges::count(rows, '/') != board_size - 1) {
    return Objection{"a position starts with 15 rows, separated by /"};
  }
  Position position;
  for (int row = board_size - 1; row >= 0; --row) {
    const std::string_view points = rows.substr(0, rows.find('/'));
    if (auto fault = read_row(points, row, position.board)) return *std::move(fault);
    rows.remove_prefix(std::min(points.size() + 1, rows.size()));
  }
  if (side != "b" && side != "w") return Objection{"a position ends with the side to move, b or w"};
  position.to_move = side == "b" ? black : white;
  return position;
}

}  // namespace daeguk::omok
