// A tournament's terms and its journal as rows, and back. The migration that adds them has the layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/store/sql/connection.hpp"
#include "server/tournament/journal.hpp"

namespace daeguk::store::tournaments {

void write_terms(Connection& db, const std::string& id, const tournament::Terms& terms, Utc wake_at);
std::optional<tournament::Terms> find_terms(Connection& db, const std::string& id);

void write_entry(Connection& db, const std::string& id, std::int64_t n, const tournament::Entry& entry);
tournament::Journal read_journal(Connection& db, const std::string& id);

}  // namespace daeguk::store::tournaments
