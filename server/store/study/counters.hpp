// The SQL for named counters. One that was never written is 0.
#pragma once

#include <cstdint>
#include <string_view>

#include "server/store/sql/connection.hpp"

namespace daeguk::store::counters {

inline std::int64_t get(Connection& db, std::string_view name) {
  return db.count("SELECT value FROM counters WHERE name = ?", name);
}

// Returns the sum. Any other transaction that adds to this counter waits for this one to end.
inline std::int64_t add(Connection& db, std::string_view name, std::int64_t amount) {
  return db.count(
      "INSERT INTO counters VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = counters.value + ?2 "
      "RETURNING value",
      name, amount);
}

inline void set(Connection& db, std::string_view name, std::int64_t value) {
  db.run("INSERT INTO counters VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2", name, value);
}

}  // namespace daeguk::store::counters
