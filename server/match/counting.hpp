// What keeps a result out of the ranking, as far as its own match can tell. The day's limits span matches,
// and the store applies them.
#pragma once

#include <optional>

#include "server/match/match.hpp"

namespace daeguk::match {

// None if nothing in the match does. An abort has reasons of its own.
std::optional<WhyNot> why_not_counted(const Match& match, const Ended& ended);

// Whether one person beat another by resignation, flag or claim, with fewer moves on the board than the
// game's `short_win_plies`.
bool is_short_win(const Match& match, const Ended& ended);

// Whether the ending is a resignation, a flag, a claim or a no-show, which can come in any position.
bool is_forfeit(const Ended& ended);

}  // namespace daeguk::match
