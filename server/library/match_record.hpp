// A match as a game record.
#pragma once

#include "server/match/match.hpp"
#include "server/records/record.hpp"

namespace daeguk::library {

// With its players, moves and result. The match has started.
records::Record record_of(const match::Match& match, const match::Nicknames& nicknames);

}  // namespace daeguk::library
