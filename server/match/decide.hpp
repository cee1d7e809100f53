// What a command does to a match. Deciding changes nothing: the entries are stored first, and applied after.
#pragma once

#include <optional>

#include "server/core/refusal.hpp"
#include "server/match/command.hpp"
#include "server/match/match.hpp"

namespace daeguk::match {

// The entries that follow from a command received at `now`. None means that it is accepted and has no effect,
// like a move sent twice.
Expected<Journal> decide(const Match& match, const Command& command, Now now);

// Why a choice of set-up could not be met on these terms, if it could not.
std::optional<Refusal> refuse_setup(const Terms& terms, const SetupChoice& choice);

inline Refusal not_a_player() { return {Code::not_a_player, "you have no seat in this match"}; }

// When the match must next be in memory once these entries are applied; the epoch, if all the time.
// None if it stays as it is.
std::optional<Utc> wake_time(const Match& match, const Journal& entries);

}  // namespace daeguk::match
