// How a fuzz target asserts its properties.
#pragma once

#include <string_view>

namespace daeguk::fuzz {

// Throws std::logic_error, naming the property and the text that it failed on.
void require(bool holds, std::string_view property, std::string_view text = {});
// By a parser that is not ours, and that also refuses what is not UTF-8.
void require_json(std::string_view text);
void require_utf8(std::string_view text);

}  // namespace daeguk::fuzz
