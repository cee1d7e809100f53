// Tells chess from the games that we read. PGN without a Variant tag is chess by the standard, but janggi's
// programs often leave the tag out too.
#pragma once

#include <optional>

#include "server/records/parsed_game.hpp"

namespace daeguk::records {

// The error of a game that is chess, and none for any other. `replayed` is how it fared as a game of ours.
std::optional<ReadError> chess_error(const ParsedGame& parsed, const Record& replayed);

}  // namespace daeguk::records
