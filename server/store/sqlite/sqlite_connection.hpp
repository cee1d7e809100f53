// A connection to an SQLite file, with its statements cached.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/store/sql/connection.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace daeguk::store {

class SqliteConnection final : public Connection {
 public:
  // The file must exist.
  SqliteConnection(const std::string& path, Mode mode);

  void run_script(const std::string& statements);
  // For a tool that writes beside a server. It syncs and checkpoints after a commit, with the write lock
  // free, and so early that the server never has to. A power cut may lose its last commits.
  void sync_after_commits();

  void roll_back() noexcept override;
  Dialect dialect() const override { return Dialect::sqlite; }
  std::int64_t changes() const override;
  void yield_to_writer() const override;

 protected:
  std::unique_ptr<Cursor> open(Sql sql, std::span<const Value> values) override;
  void execute(Sql sql, std::span<const Value> values) override;
  void begin() override;
  void commit() override;

 private:
  // Text must be copied if the statement is to run on after the call that gave it.
  sqlite3_stmt* bound(Sql sql, std::span<const Value> values, bool copy);

  Mode mode_;
  bool syncs_in_commit_ = true;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::filesystem::path log_path_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace daeguk::store
