// A refusal as JSON.
#pragma once

#include <string>
#include <string_view>

#include "server/core/refusal.hpp"

namespace daeguk::protocol {

// The `id` of a reply to a message whose own could not be read.
inline constexpr std::string_view no_id = "null";

std::string error_reply(std::string_view id, const Refusal& refusal);
// For something that fails after its request has had its reply.
std::string refusal_notice(std::string_view type, const Refusal& refusal);
std::string error_body(const Refusal& refusal);

}  // namespace daeguk::protocol
