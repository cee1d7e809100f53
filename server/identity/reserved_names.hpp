// The names that nobody may newly take, since the page shows them for someone who is not a named person.
#pragma once

#include <string_view>

#include "server/identity/nickname.hpp"

namespace daeguk::identity {

// `parse_nickname`, for a claim or a rename. A player who holds a reserved name is still found by that one.
Expected<Nickname> parse_new_nickname(std::string_view text);
// A host site's name for its user. One that is reserved gets a `~` in front.
Expected<Nickname> parse_new_host_name(std::string_view text);

}  // namespace daeguk::identity
