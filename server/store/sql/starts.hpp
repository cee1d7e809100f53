// The SQL that keeps a seek, a rematch offer or an exclusive challenge from seating a player who has started
// another match since.
#pragma once

#include <optional>
#include <vector>

#include "server/core/limits.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/sql/journal_rows.hpp"
#include "server/store/store.hpp"

namespace daeguk::store::starts {

StartCount count(Connection& db, match::PlayerId player);
bool is_withdrawn(Connection& db, const std::string& match);

// See `Store::admit_seek`.
Expected<Seeker> admit_seek(Connection& db, match::PlayerId player, const rules::GameType& game, Utc now,
                            const Limits& limits);
// Why the commit may not seat this player, if it may not.
std::optional<Refusal> refuse_seat(Connection& db, const Commit& commit, const match::Seated& seated);

// For a commit that has seated someone in a match between two people. None until both seats are taken.
std::vector<Start> record(Connection& db, const Commit& commit, MatchKey key, const rules::GameType& game);

}  // namespace daeguk::store::starts
