// The secrets that a host site shares with the server, and what is signed with them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/core/refusal.hpp"
#include "server/core/time.hpp"

namespace daeguk::identity {

// In a time that says nothing of where they differ.
bool same_secret(std::string_view a, std::string_view b);

// One of a host site's users, as the site names them.
struct HostUser {
  std::string sub;
  std::string name;
};

// Checks an HS256 JWT with `sub`, `name` and `exp`. `jwt` may be any bytes.
Expected<HostUser> verify_jwt(std::string_view jwt, std::string_view secret, Utc now);

// The bytes of a Standard Webhooks secret: base64, with or without `whsec_` in front.
std::optional<std::string> webhook_key(std::string_view secret);
// The value of the header `webhook-signature`.
std::string webhook_signature(std::string_view key, const std::string& id, const std::string& timestamp,
                              const std::string& body);

}  // namespace daeguk::identity
