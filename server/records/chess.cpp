#include "server/records/chess.hpp"

namespace daeguk::records {
namespace {

constexpr std::string_view is_chess = "this is a game of chess, whose records cannot be read";

bool is_spelt_as_chess(const ParsedGame::Move& move) {
  return move.text.find_first_not_of("KQRBNabcdefgh12345678x-+#=!?") == std::string::npos;
}

// As in e4, e2e4, e2-e4, Nf3 or g1f3.
bool is_first_move_of_chess(std::string_view move) {
  const auto take_square = [&](std::string_view ranks) {
    if (move.size() < 2 || move[0] < 'a' || !contains(ranks, move.substr(1, 1))) return false;
    move.remove_prefix(2);
    return true;
  };
  take(move, "N");
  if (take_square("12")) take(move, "-");
  return take_square("34") && move.find_first_not_of("!?") == std::string_view::npos;
}

}  // namespace

std::optional<ReadError> chess_error(const ParsedGame& parsed, const Record& replayed) {
  const auto has_value = [&](std::string_view key) { return !parsed.value(key).empty(); };
  if (has_value("Variant") || has_value("Cho") || has_value("Han") || parsed.has_gib_header())
    return std::nullopt;
  if (const std::string fen = parsed.value("FEN"); !fen.empty()) {
    constexpr int chess_ranks = 8;
    if (std::ranges::count(fen, '/') != chess_ranks - 1) return std::nullopt;
    return parsed.error_in("FEN", ReadErrorCode::unknown_game, std::string(is_chess));
  }
  if (parsed.moves.empty() || !std::ranges::all_of(parsed.moves, is_spelt_as_chess)) return std::nullopt;
  const ParsedGame::Move& first = parsed.moves.front();
  if (!is_first_move_of_chess(first.text)) return std::nullopt;
  // 1. Nc3 opens janggi too. 1. e4 does so only where ranks count from 0, which is far the rarer.
  const bool bare_pawn_move = first.text.size() == 2;
  if (!replayed.error && !bare_pawn_move) return std::nullopt;
  return ReadError{ReadErrorCode::unknown_game, std::string(is_chess), first.text, first.line, 1};
}

}  // namespace daeguk::records
