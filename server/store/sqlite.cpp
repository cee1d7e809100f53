#include "server/store/sqlite.hpp"

#include <sqlite3.h>

namespace daeguk::store {
namespace {

// Only another program, such as the sqlite3 shell, can make a connection wait.
constexpr int busy_timeout_ms = 2000;

void check(int status, sqlite3* handle) {
  if (status == SQLITE_OK) return;
  if (status == SQLITE_CONSTRAINT) throw std::runtime_error(sqlite3_errmsg(handle));
  if (status == SQLITE_CORRUPT) throw DamageError(sqlite3_errmsg(handle));
  throw StorageError(sqlite3_errmsg(handle));
}

void check(int status, sqlite3_stmt* statement) { check(status, sqlite3_db_handle(statement)); }

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) check(status, statement_.get());
  return status == SQLITE_ROW;
}

void Rows::bind(int index, std::nullopt_t /*null*/) {
  check(sqlite3_bind_null(statement_.get(), index), statement_.get());
}

void Rows::bind(int index, std::int64_t number) {
  check(sqlite3_bind_int64(statement_.get(), index, number), statement_.get());
}

void Rows::bind_real(int index, double real) {
  check(sqlite3_bind_double(statement_.get(), index, real), statement_.get());
}

void Rows::bind(int index, std::string_view text) {
  // A null pointer would bind NULL, where an empty view means an empty string.
  const char* bytes = text.empty() ? "" : text.data();
  check(sqlite3_bind_text64(statement_.get(), index, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
        statement_.get());
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

void Rows::read(int column, std::int64_t& number) const {
  number = sqlite3_column_int64(statement_.get(), column);
}

void Rows::read(int column, double& real) const { real = sqlite3_column_double(statement_.get(), column); }

void Rows::read(int column, Side& side) const {
  const auto number = get<std::int64_t>(column);
  if (number != 0 && number != 1) throw std::runtime_error("a stored side is " + std::to_string(number));
  side = both_sides[number];
}

void Rows::read(int column, std::string& text) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
  if (bytes != nullptr) text.assign(bytes, sqlite3_column_bytes(statement_.get(), column));
}

Connection::Connection(const std::string& path, Mode mode) : mode_(mode), handle_(nullptr, sqlite3_close) {
  const int access = mode == Mode::write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &opened, access | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  check(status, opened);
  sqlite3_busy_timeout(opened, busy_timeout_ms);
  // With no temporary files, a query still works when the server is out of file descriptors.
  run_script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
  run_script("PRAGMA journal_size_limit = " + std::to_string(long_log_bytes));
}

std::string Connection::log_path() const {
  return sqlite3_filename_wal(sqlite3_db_filename(handle_.get(), "main"));
}

std::int64_t Connection::changes() const { return sqlite3_total_changes64(handle_.get()); }

void Connection::run_script(const std::string& statements) {
  check(sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr), handle_.get());
}

sqlite3_stmt* Connection::prepared(Sql sql) {
  auto& statement = statements_.try_emplace(sql.text, nullptr, sqlite3_finalize).first->second;
  if (!statement) {
    sqlite3_stmt* fresh = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), sql.text, -1, SQLITE_PREPARE_PERSISTENT, &fresh, nullptr),
          handle_.get());
    statement.reset(fresh);
  }
  return statement.get();
}

void Connection::begin() {
  roll_back();  // In case the last rollback failed too.
  mode_ == Mode::write ? run("BEGIN IMMEDIATE") : run("BEGIN");
}

void Connection::roll_back() noexcept {
  // After some errors, such as a full disk, SQLite has already rolled back.
  if (sqlite3_get_autocommit(handle_.get()) == 0)
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace daeguk::store
