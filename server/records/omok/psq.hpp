// Piskvork's .psq, which Gomocup publishes: a header, a line for each move, and then perhaps the players.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/parser.hpp"

namespace daeguk::records {

bool opens_psq(std::string_view text);
std::unique_ptr<Parser> new_psq_parser();

// None for a game from a set position. It has no comments or variations.
std::optional<std::string> write_psq(const Record& record);

}  // namespace daeguk::records
