// What the parsers of omok's own formats tell its codec. Black is the side that wins with 1-0.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/parsed_game.hpp"
#include "shared-rules/omok/notation.hpp"

namespace daeguk::records {

inline constexpr BySide<std::string_view> omok_player_keys{{"Black", "White"}};

inline ParsedGame new_omok_game(std::size_t line) {
  ParsedGame game;
  game.add_header("Variant", "omok", line);
  return game;
}

// `winner` is none in a draw.
inline void add_omok_result(ParsedGame& game, std::optional<Side> winner, std::size_t line) {
  const std::string_view decided = winner == omok::black ? "1-0" : "0-1";
  game.add_header("Result", winner ? decided : "1/2-1/2", line);
}

inline ReadError wrong_board_size(std::string_view size, std::size_t line) {
  return {ReadErrorCode::unknown_game, "omok is played on a board of 15 by 15", ParsedGame::excerpt(size),
          line};
}

// SGF and .psq count from 0 or 1 at the top left. None off the board.
inline std::optional<omok::Point> point_from_top(int column, int row) {
  if (!omok::on_board(column, row)) return std::nullopt;
  return omok::point_at(column, omok::board_size - 1 - row);
}
inline int row_from_top(omok::Point point) { return omok::board_size - 1 - omok::row_of(point); }

}  // namespace daeguk::records
