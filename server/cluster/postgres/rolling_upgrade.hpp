// What waits while a server of an older schema shares the database. Any server may come to own any match, so
// nothing is stored that the oldest would misjudge or could not read.
#pragma once

#include <optional>

#include "server/store/sql/connection.hpp"
#include "server/store/store.hpp"

namespace daeguk::cluster::rolling_upgrade {

std::optional<Refusal> refuse_terms(store::Connection& db, const match::Terms& terms);
std::optional<Refusal> refuse_tournament(store::Connection& db);
std::optional<Refusal> refuse_update(store::Connection& db, const store::PlayerUpdate& update);
// The commit as every server can read it: an ending counts as it would on the oldest.
Expected<store::Commit> for_all_servers(store::Connection& db, store::Commit commit);

}  // namespace daeguk::cluster::rolling_upgrade
