#include "server/app/uci/xboard_notation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "server/core/text.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::app::uci::xboard {
namespace {

constexpr std::string_view null_move = "@@@@";
constexpr int most_seconds = 86'400'000;

}  // namespace

std::string write_move(std::string_view move) {
  const janggi::Move points = *janggi::parse_move(move);
  if (points.is_pass()) return std::string(null_move);
  std::string text;
  for (const janggi::Square square : {points.from, points.to})
    text += {static_cast<char>('a' + file_of(square)), static_cast<char>('0' + rank_of(square))};
  return text;
}

std::string read_move(std::string_view text) {
  if (text == null_move) return "pass";
  const auto is_digit = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
  if (text.size() != 4 || !is_digit(1) || !is_digit(3)) return std::string(text);
  return text[0] + std::to_string(text[1] - '0' + 1) + text[2] + std::to_string(text[3] - '0' + 1);
}

std::string targets_from(const rules::Table& table, std::string_view square) {
  const auto& game = rules::game_of<janggi::Game>(table);
  std::array<std::string, janggi::rank_count> ranks;
  ranks.fill(std::string(janggi::file_count, '1'));
  for (const janggi::Move move : game.legal_moves()) {
    if (write_move(to_text(move)).substr(0, 2) != square) continue;
    ranks.at(rank_of(move.to))[file_of(move.to)] =
        game.position().at(move.to) == janggi::Piece::none ? 'Y' : 'R';
  }
  std::string board;
  for (const std::string& rank : std::views::reverse(ranks)) {
    if (!board.empty()) board += '/';
    for (const char mark : rank) {
      const bool longer_run = mark == '1' && !board.empty() && board.back() >= '1' && board.back() < '9';
      if (longer_run) {
        ++board.back();
      } else {
        board += mark;
      }
    }
  }
  return board;
}

std::string write_position(std::string fen) {
  const auto board_end = std::ranges::find(fen, ' ');
  for (const std::string_view letters : {"NH", "BE", "nh", "be"})
    std::replace(fen.begin(), board_end, letters[0], letters[1]);
  return fen;
}

std::optional<milliseconds> read_minutes(std::string_view text) {
  const auto [before, after] = cut(text.substr(0, text.find_first_not_of("0123456789:")), ':');
  const auto minutes = number_in(before, 0, most_seconds / 60);
  const auto seconds = number_in(after.value_or("0"), 0, most_seconds);
  if (!minutes || !seconds) return std::nullopt;
  return std::chrono::minutes(*minutes) + std::chrono::seconds(*seconds);
}

std::optional<milliseconds> read_seconds(std::string_view text) {
  double seconds = -1;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), seconds);
  if (end == text.end() && seconds >= 0 && seconds <= most_seconds)
    return milliseconds(static_cast<std::int64_t>(1000 * seconds));
  return std::nullopt;
}

}  // namespace daeguk::app::uci::xboard
