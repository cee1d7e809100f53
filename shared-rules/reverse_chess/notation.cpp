#include "shared-rules/reverse_chess/notation.hpp"

#include <algorithm>

namespace daeguk::reverse_chess {
namespace {

constexpr fen::Layout chessboard{.files = board_size,
                                 .ranks = board_size,
                                 .places = "squares",
                                 .letters = "  pPnNbBrRqQkK",  // In the order of Piece.
                                 .sides = "w for White or b for Black"};

std::optional<Square> parse_square(char file, char rank) {
  if (file < 'a' || file > 'h' || rank < '1' || rank > '8') return std::nullopt;
  return square_at(file - 'a', rank - '1');
}

}  // namespace

char letter_of(Piece piece) { return chessboard.letters[static_cast<std::size_t>(piece)]; }

std::string to_text(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::string to_text(Move move) {
  std::string text = to_text(move.from) + to_text(move.to);
  if (move.promotion != Kind::none) text += letter_of(piece_of(black, move.promotion));
  return text;
}

std::optional<Move> parse_move(std::string_view text) {
  if (text.size() != 4 && text.size() != 5) return std::nullopt;
  const auto from = parse_square(text[0], text[1]);
  const auto to = parse_square(text[2], text[3]);
  if (!from || !to) return std::nullopt;
  if (text.size() == 4) return Move{*from, *to, Kind::none};
  for (const Kind kind : promotions) {
    if (text[4] == letter_of(piece_of(black, kind))) return Move{*from, *to, kind};
  }
  return std::nullopt;
}

std::string to_fen(const Setup& setup) {
  fen::Record record{.side = setup.to_move == white ? 'w' : 'b', .counters = setup.counters};
  for (const Piece piece : setup.board.values) record.board += letter_of(piece);
  return fen::write(record, chessboard);
}

Result<Setup, rules::Objection> parse_fen(std::string_view text) {
  const auto record = fen::read(text, chessboard);
  if (!record) return record.error();
  Setup setup{.to_move = record->side == 'w' ? white : black, .counters = record->counters};
  std::ranges::transform(record->board, setup.board.values.begin(),
                         [](char letter) { return static_cast<Piece>(chessboard.letters.find(letter)); });
  return setup;
}

}  // namespace daeguk::reverse_chess
