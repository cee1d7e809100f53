// What a command does to a match. Deciding changes nothing: the entries are stored first, and applied after.
#pragma once

#include <optional>

#include "server/core/refusal.hpp"
#include "server/match/command.hpp"
#include "server/match/match.hpp"

namespace daeguk::match {

// The entries that follow from a command received at `now`. None means that it is accepted and has no effect,
// like a move sent twice.
Or<Journal> decide(const Match& match, const Command& command, Now now);

// When the match must next be in memory once these entries are applied; the epoch, if all the time.
Utc wake_time(const Match& match, const Journal& entries);

}  // namespace daeguk::match
