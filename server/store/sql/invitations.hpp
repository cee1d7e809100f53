// The SQL for challenges by name.
#pragma once

#include <optional>
#include <vector>

#include "server/store/sql/journal_rows.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::invitations {

// The player whom a new match is `to`.
Expected<match::PlayerId> resolve(Connection& db, const Commit& commit, match::PlayerId host);
// 0 for nobody.
void set(Connection& db, MatchKey key, match::PlayerId invited);
// Why the player may not take the free seat, if they may not.
std::optional<Refusal> refuse_seat(Connection& db, const Commit& commit, match::PlayerId player);
// `people` has those who are seated.
void add_invited(Connection& db, MatchKey key, match::People& people);
// The newest few, oldest first.
std::vector<Invitation> of(Connection& db, match::PlayerId player);

}  // namespace daeguk::store::invitations
