// What may be wrong with a game whose moves are all legal.
#pragma once

#include <vector>

#include "server/records/parsed_game.hpp"

namespace daeguk::records {

std::vector<Warning> warnings_of(const ParsedGame& parsed);

}  // namespace daeguk::records
