// The SQL for the admin log, and for finding the matches that the operator can void.
#pragma once

#include <string>
#include <vector>

#include "server/store/admin_store.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store::admin {

AdminLogId log_command(Connection& db, const std::string& command, Utc at);
Nothing log_outcome(Connection& db, AdminLogId id, const std::string& outcome);
std::vector<AdminLogEntry> log_before(Connection& db, AdminLogId id, std::int64_t limit);
Expected<VoidableMatches> voidable_matches(Connection& db, const VoidableQuery& query);
std::vector<PlayerDetails> players_by_id(Connection& db, const std::vector<match::PlayerId>& ids);
Expected<PlayerDetails> player_details(Connection& db, const identity::Nickname& nickname, Utc now);
FirstOf<LiveMatch> live_matches(Connection& db, std::int64_t limit);

}  // namespace daeguk::store::admin
