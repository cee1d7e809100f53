// Janggi's moves, positions and times as XBoard writes them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/app/uci/parse.hpp"

namespace daeguk::app::uci::xboard {

// On a board of ten ranks XBoard counts them from 0, and its pass is the null move, @@@@.
std::string write_move(std::string_view move);
// Text that is no move comes back as it is, for the rules to refuse.
std::string read_move(std::string_view text);

// For `highlight`: a board on which the legal moves from a square are yellow, and its captures red.
std::string targets_from(const rules::Table& table, std::string_view square);

// With H and E for the horse and the elephant.
std::string write_position(std::string fen);

// Of `level`, in minutes or as MINUTES:SECONDS, and of `st` and an increment, in seconds with any fraction.
std::optional<milliseconds> read_minutes(std::string_view text);
std::optional<milliseconds> read_seconds(std::string_view text);

}  // namespace daeguk::app::uci::xboard
