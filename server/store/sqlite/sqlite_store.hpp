// The store in one SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "server/store/sql/sql_store.hpp"
#include "server/store/sqlite/database_file.hpp"

namespace daeguk::store {

// The file is the first base, so that it outlives the connections.
class SqliteStore final : private DatabaseFile, public SqlStore {
 public:
  // Throws if the file cannot be used; see DatabaseFile.
  SqliteStore(const std::filesystem::path& file, Calendar calendar, const Limits& limits, Utc now,
              const Hooks& hooks);
};

}  // namespace daeguk::store
