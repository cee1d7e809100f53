// From a client's JSON to typed requests.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "protocol/requests.hpp"

namespace daeguk::protocol {

// `text` may be any bytes.
Message parse_message(std::string_view text, std::size_t max_nesting);

// The same request, with no spacing and no field that the server ignores. It must be one that parses.
std::string without_padding(std::string_view request, std::size_t max_nesting);

}  // namespace daeguk::protocol
