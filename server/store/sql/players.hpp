// The SQL for claiming, using and changing nicknames.
#pragma once

#include <optional>
#include <string>

#include "server/core/limits.hpp"
#include "server/store/calendar.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::players {

Expected<Player> claim(Connection& db, const Claim& claim, const Limits& limits);
Expected<Player> sign_in(Connection& db, const std::string& token_hash, Utc now);
Expected<Player> recover(Connection& db, const std::string& recovery_hash, const std::string& token_hash);
Expected<Player> update_player(Connection& db, const PlayerUpdate& update, const Calendar& calendar);
// Leaves `matches` empty.
std::optional<Player> find(Connection& db, const std::string& nickname_key, Utc now);
// Why the player may not sit down in one more match, if they may not.
std::optional<Refusal> refuse_seat(Connection& db, match::PlayerId player, const Limits& limits);
std::optional<Refusal> unless_active(Connection& db, match::PlayerId id);
// Their claim to their nickname no longer lapses.
void keep_for_good(Connection& db, match::PlayerId player);
bool is_bot(Connection& db, match::PlayerId player);
// The oldest ten thousand.
std::vector<Bot> bots(Connection& db);
void drop_lapsed(Connection& db, Utc now);

}  // namespace daeguk::store::players
