// What a host site's server can ask.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "protocol/requests.hpp"
#include "server/identity/signatures.hpp"

namespace daeguk::protocol {

// The body of POST /api/host/matches.
struct HostMatch {
  Create create;
  std::string reference;
  BySide<identity::HostUser> users;
  BySide<match::SetupChoice> setups;
};

// `text` may be any bytes.
Expected<HostMatch> parse_host_match(std::string_view text, std::size_t max_nesting);

// Why a site's own id, for a user or a match, cannot be stored.
std::optional<Refusal> refuse_host_id(std::string_view field, std::string_view id);

}  // namespace daeguk::protocol
