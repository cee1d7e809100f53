// The SQL for claiming, using and changing nicknames.
#pragma once

#include <optional>
#include <string>

#include "server/core/limits.hpp"
#include "server/store/calendar.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::players {

Or<Player> claim(Connection& db, const Claim& claim, const Limits& limits);
Or<Player> sign_in(Connection& db, const std::string& token_hash, Utc now);
Or<Player> recover(Connection& db, const std::string& recovery_hash, const std::string& token_hash);
Or<Player> amend(Connection& db, const Amendment& amendment, const Calendar& calendar);
// Leaves `matches` empty.
std::optional<Player> find(Connection& db, const std::string& nickname_key, Utc now);
// Why the player may not sit down in one more match, if they may not.
std::optional<Refusal> refuse_seat(Connection& db, match::PlayerId player, const Limits& limits);
void drop_lapsed(Connection& db, Utc now);

}  // namespace daeguk::store::players
