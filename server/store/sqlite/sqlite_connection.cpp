#include "server/store/sqlite/sqlite_connection.hpp"

#include <thread>

#include <sqlite3.h>

#include "server/core/overloaded.hpp"
#include "server/store/sqlite/wal_gathering.hpp"

namespace daeguk::store {
namespace {

// Only another program, such as an import or the sqlite3 shell, can make a connection wait.
constexpr int busy_timeout_ms = 2000;
// A write-ahead log that has grown past this is cut back when it next starts over.
constexpr std::uintmax_t long_log_bytes = 16 << 20;

void check(int status, sqlite3* handle) {
  if (status == SQLITE_OK) return;
  if (status == SQLITE_CONSTRAINT) throw std::runtime_error(sqlite3_errmsg(handle));
  if (status == SQLITE_CORRUPT) throw CorruptionError(sqlite3_errmsg(handle));
  throw StorageError(sqlite3_errmsg(handle));
}

int bind_value(sqlite3_stmt* statement, int index, const Value& value, bool copy) {
  const auto bind_text = [&](std::string_view text) {
    // A null pointer would bind NULL, where an empty view means an empty string.
    const char* bytes = text.empty() ? "" : text.data();
    return sqlite3_bind_text64(statement, index, bytes, text.size(), copy ? SQLITE_TRANSIENT : SQLITE_STATIC,
                               SQLITE_UTF8);
  };
  return std::visit(
      Overloaded{[&](std::monostate /*null*/) { return sqlite3_bind_null(statement, index); },
                 [&](std::int64_t number) { return sqlite3_bind_int64(statement, index, number); },
                 [&](double real) { return sqlite3_bind_double(statement, index, real); }, bind_text},
      value);
}

// The statement is reset when this goes, so no read is left open to keep the WAL from shrinking.
class SqliteCursor final : public Cursor {
 public:
  explicit SqliteCursor(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

  bool next() override {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) check(status, sqlite3_db_handle(statement_.get()));
    return status == SQLITE_ROW;
  }

  Value at(int column) const override {
    sqlite3_stmt* row = statement_.get();
    switch (sqlite3_column_type(row, column)) {
      case SQLITE_NULL: return {};
      case SQLITE_INTEGER: return std::int64_t{sqlite3_column_int64(row, column)};
      case SQLITE_FLOAT: return sqlite3_column_double(row, column);
      default: break;
    }
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
    return bytes != nullptr ? std::string_view(bytes, sqlite3_column_bytes(row, column)) : std::string_view();
  }

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

}  // namespace

SqliteConnection::SqliteConnection(const std::string& path, Mode mode)
    : mode_(mode), handle_(nullptr, sqlite3_close) {
  const int access = mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  // Its count of memory takes a global mutex for each allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &opened, access | SQLITE_OPEN_NOMUTEX, gathering_vfs());
  handle_.reset(opened);
  check(status, opened);
  log_path_ = sqlite3_filename_wal(sqlite3_db_filename(opened, "main"));
  sqlite3_busy_timeout(opened, busy_timeout_ms);
  // With no temporary files, a query still works when the server is out of file descriptors.
  run_script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
  run_script("PRAGMA journal_size_limit = " + std::to_string(long_log_bytes));
}

void SqliteConnection::run_script(const std::string& statements) {
  check(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr), handle_.get());
}

void SqliteConnection::sync_after_commits() {
  run_script("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 100; PRAGMA busy_timeout = 60000");
  syncs_in_commit_ = false;
}

void SqliteConnection::roll_back() noexcept {
  // After some errors, such as a full disk, SQLite has already rolled back.
  if (sqlite3_get_autocommit(handle_.get()) == 0)
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

std::int64_t SqliteConnection::changes() const { return sqlite3_total_changes64(handle_.get()); }

// The log can start over only in a gap between reads, and a busy reader leaves none of its own accord.
void SqliteConnection::yield_to_writer() const {
  constexpr Millis gap{10};
  std::error_code absent;
  const std::uintmax_t bytes = std::filesystem::file_size(log_path_, absent);
  if (!absent && bytes > long_log_bytes) std::this_thread::sleep_for(gap);
}

std::unique_ptr<Cursor> SqliteConnection::open(Sql sql, std::span<const Value> values) {
  return std::make_unique<SqliteCursor>(bound(sql, values, true));
}

void SqliteConnection::execute(Sql sql, std::span<const Value> values) {
  for (SqliteCursor cursor(bound(sql, values, false)); cursor.next();) {
  }
}

void SqliteConnection::begin() {
  roll_back();  // In case the last rollback failed too.
  mode_ == Mode::read ? run("BEGIN") : run("BEGIN IMMEDIATE");
}

void SqliteConnection::commit() {
  std::optional<WalGathering> gathering;
  if (syncs_in_commit_) gathering.emplace();
  run("COMMIT");
}

sqlite3_stmt* SqliteConnection::bound(Sql sql, std::span<const Value> values, bool copy) {
  auto& statement = statements_.try_emplace(sql.text, nullptr, sqlite3_finalize).first->second;
  if (!statement) {
    sqlite3_stmt* fresh = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), sql.text, -1, SQLITE_PREPARE_PERSISTENT, &fresh, nullptr),
          handle_.get());
    statement.reset(fresh);
  }
  for (int index = 0; const Value& value : values)
    check(bind_value(statement.get(), ++index, value, copy), handle_.get());
  return statement.get();
}

}  // namespace daeguk::store
