// SGF, version 4, for omok: GM[4].
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/parser.hpp"

namespace daeguk::records {

// Whether a game tree opens near the start of the text.
bool opens_sgf(std::string_view text);
std::unique_ptr<Parser> new_sgf_parser();

std::optional<std::string> write_sgf(const Record& record);

}  // namespace daeguk::records
