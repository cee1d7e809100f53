// From a client's JSON to typed requests.
#pragma once

#include <cstddef>
#include <string_view>

#include "protocol/requests.hpp"

namespace daeguk::protocol {

// `text` may be any bytes.
Message parse_message(std::string_view text, std::size_t max_nesting);

}  // namespace daeguk::protocol
