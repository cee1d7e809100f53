// Voids all of a player's matches that count or are in play, a batch at a time.
#pragma once

#include <string>

#include "server/accounts/match_moderator.hpp"
#include "server/store/admin_store.hpp"

namespace daeguk::accounts {

// Each match is voided on its own and whole, so after a failure a second call does just what is left. A match
// that is made meanwhile is left alone. `done` gets what to tell the operator.
void void_player(store::AdminStore& store, MatchModerator& matches, identity::Nickname player, Utc now,
                 Done<std::string> done);

}  // namespace daeguk::accounts
