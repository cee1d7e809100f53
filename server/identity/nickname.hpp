// What may be a nickname, and when two are the same one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/core/refusal.hpp"

namespace daeguk::identity {

struct Nickname {
  std::string shown;  // Trimmed, in NFC.
  std::string key;    // In NFKC and case-folded. No two players share one.
};

// `text` may be any bytes.
Expected<Nickname> parse_nickname(std::string_view text);

// Any name that a player can have, for finding them. A host site's users may have shorter and longer ones.
Expected<Nickname> parse_any_nickname(std::string_view text);
// The nearest name to what a host site calls its user: without invisible characters, and cut to fit.
Expected<Nickname> parse_host_name(std::string_view text);

// Any text as nicknames are compared. None if it is not UTF-8.
std::optional<std::string> folded(std::string_view text);

// What stands for a deleted player. Nobody can have it.
inline constexpr std::string_view anonymous = "?";

// The name that an AI level plays under. `parse_nickname` lets no person have one like it.
std::string ai_nickname(std::string_view level);

}  // namespace daeguk::identity
