#include "server/store/sqlite/sqlite_store.hpp"

#include "server/store/sql/standings.hpp"

namespace daeguk::store {

SqliteStore::SqliteStore(const std::filesystem::path& file, Calendar calendar, const Limits& limits, Utc now,
                         const Hooks& hooks)
    : DatabaseFile(file),
      SqlStore([&at = path()](Connection::Mode mode) { return std::make_unique<SqliteConnection>(at, mode); },
               calendar, limits, hooks) {
  SqliteConnection db(path(), Connection::Mode::write);
  db.transaction([&] { standings::follow_calendar(db, calendar, now); });
}

}  // namespace daeguk::store
