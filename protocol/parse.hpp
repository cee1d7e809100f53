// From a client's JSON to typed requests.
#pragma once

#include <cstddef>
#include <string_view>

#include "protocol/requests.hpp"

namespace daeguk::protocol {

// The `id` of a reply to a message whose own could not be read.
inline constexpr std::string_view no_id = "null";

// `text` may be any bytes.
Message parse_message(std::string_view text, std::size_t max_nesting);
Or<AiMove> parse_ai_move(std::string_view text, std::size_t max_nesting);

}  // namespace daeguk::protocol
