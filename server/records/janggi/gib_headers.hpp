// The headers of .gib that have a language of their own: set-ups, a set position and the result.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/records/record.hpp"
#include "shared-rules/janggi/position.hpp"

namespace daeguk::records {

// As .gib writes a piece in a move.
std::string_view hangul_name(Side side, janggi::Kind kind);

// Both sides' set-ups are named as Cho sees the board, while a code is from the player's own seat.
std::optional<std::string_view> setup_code(std::string_view name, Side side);
std::string setup_name(std::string_view code, Side side);

// 판: the ranks from Cho's edge, in Hangul for Cho and hanja for Han, and then the side to move.
Result<janggi::Setup, rules::Objection> read_board(std::string_view text);
std::string board_text(const janggi::Setup& setup);

// None if the words name no winner and no draw.
std::optional<GameResult> read_gib_result(std::string_view text);
std::string gib_result_text(const GameResult& result);

}  // namespace daeguk::records
