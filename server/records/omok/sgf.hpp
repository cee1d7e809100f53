// SGF, version 4, for omok: GM[4].
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/parser.hpp"
#include "server/records/text/charset.hpp"

namespace daeguk::records {

// Whether a game tree opens near the start of the text.
bool opens_sgf(std::string_view text);
// By the first game's CA. None for UTF-8, which programs declare whatever they write, and which is detected
// anyway.
std::optional<Charset> declared_sgf_charset(std::string_view bytes);
std::unique_ptr<Parser> new_sgf_parser();

std::optional<std::string> write_sgf(const Record& record);

}  // namespace daeguk::records
