// Storage as `daeguk admin` sees it. Every call returns at once, and answers later on the I/O thread.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "server/store/store.hpp"

namespace daeguk::store {

using AdminLogId = std::int64_t;

struct AdminLogEntry {
  Utc at;
  std::string command;
  std::optional<std::string> outcome;  // None while it is under way, or if the server stopped meanwhile.
};

// Asks for the next of a player's matches that are in play or count, newest first.
struct VoidableQuery {
  identity::Nickname player;
  Utc now;
  std::int64_t limit;
  std::int64_t cursor = std::numeric_limits<std::int64_t>::max();
};

struct VoidableMatches {
  std::vector<std::string> ids;
  std::int64_t cursor;  // For the query that goes on from these.
};

class AdminStore {
 public:
  virtual ~AdminStore() = default;

  // Both texts must be valid UTF-8.
  virtual void log_command(std::string command, Utc at, Done<AdminLogId> done) = 0;
  virtual void log_outcome(AdminLogId id, std::string outcome, Done<Nothing> done) = 0;
  // The last `limit` entries before `id`, oldest first.
  virtual void admin_log_before(AdminLogId id, std::int64_t limit, Done<std::vector<AdminLogEntry>> done) = 0;

  virtual void voidable_matches(VoidableQuery query, Done<VoidableMatches> done) = 0;
};

}  // namespace daeguk::store
