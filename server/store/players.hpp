// The SQL for claiming nicknames and signing in.
#pragma once

#include <optional>
#include <string>

#include "server/core/limits.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::players {

Or<Player> claim(Connection& db, const Claim& claim, const Limits& limits);
Or<Player> sign_in(Connection& db, const std::string& token_hash, Utc now);
// Leaves `matches` empty.
std::optional<Player> find(Connection& db, const std::string& nickname_key, Utc now);
// Why the player may not sit down in one more match, if they may not.
std::optional<Refusal> refuse_seat(Connection& db, match::PlayerId player, const Limits& limits);
void drop_lapsed(Connection& db, Utc now);

}  // namespace daeguk::store::players
