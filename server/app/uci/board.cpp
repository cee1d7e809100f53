#include "server/app/uci/board.hpp"

#include <algorithm>
#include <utility>

#include "shared-rules/janggi/perft.hpp"

namespace daeguk::app::uci {
namespace {

using janggi::Game;
using janggi::Move;

constexpr EnumArray<janggi::Reason, std::string_view, 6> reason_texts{
    {"bikjang", "two passes", "checkmate", "a bare king", "repetition", "the move limit"}};

Result<Move, rules::Objection> legal_move(const Game& game, std::string_view text) {
  auto move = game.read_move(text);
  if (!move) return move;
  if (auto objection = game.objection_to(*move)) return *std::move(objection);
  return move;
}

}  // namespace

Result<Board, rules::Objection> Board::set_up(const SetPosition& position,
                                              const engine::janggi::Variant& variant) {
  const auto start = Game::open({.rules = janggi::rule_set_names[static_cast<std::size_t>(variant.rule_set)],
                                 .position = position.fen});
  if (!start) return start.error();
  Board board{*start, {variant, *start}};
  for (const std::string& text : position.moves) {
    const auto refusal = [&](const std::string& why) {
      return rules::Objection{"move " + std::to_string(board.game.moves_made() + 1) + ", " +
                              quoted_ascii(text) + ": " + why};
    };
    if (board.is_over()) return refusal("the game is over: " + *board.result_text());
    const auto move = legal_move(board.game, text);
    if (!move) return refusal(move.error().why);
    board.game.play(*move);
  }
  return board;
}

bool Board::is_over() const {
  const auto ending = endings.ending(game);
  return ending && endings.is_final(*ending);
}

std::optional<std::string> Board::result_text() const {
  const auto ending = endings.ending(game);
  if (!ending) return std::nullopt;
  return std::string(janggi::side_names[ending->winner])
      .append(" wins by ")
      .append(reason_texts[ending->reason]);
}

Result<std::vector<Move>, rules::Objection> Board::moves_among(std::span<const std::string> named) const {
  std::vector<Move> moves;
  if (is_over()) return moves;
  if (named.empty()) std::ranges::copy(game.legal_moves(), std::back_inserter(moves));
  for (const std::string& text : named) {
    const auto move = legal_move(game, text);
    if (!move) return rules::Objection{"searchmoves " + quoted_ascii(text) + ": " + move.error().why};
    if (std::ranges::count(moves, *move) == 0) moves.push_back(*move);
  }
  return moves;
}

std::string Board::description() const {
  return "Fen: " + game.position_text() + "\nEnding: " + result_text().value_or("none");
}

std::string Board::perft_by_move(int depth) const {
  std::string text;
  std::uint64_t total = 0;
  Game after = game;
  const auto moves = moves_among({});
  for (const Move move : *moves) {
    const bool stops =
        move.is_pass() && (game.just_passed() || faces_bikjang(game.position(), game.rule_set()));
    after.play(move);
    const std::uint64_t lines = stops && depth > 1 ? 0 : perft(after, depth - 1);
    after.undo();
    text += to_text(move) + ": " + std::to_string(lines) + '\n';
    total += lines;
  }
  return text + "\nNodes searched: " + std::to_string(total) + '\n';
}

}  // namespace daeguk::app::uci
