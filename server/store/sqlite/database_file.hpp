// Takes sole charge of a database file and brings its schema up to date, or opens one just to read it.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "server/store/sqlite/sqlite_connection.hpp"

namespace daeguk::store {

// The SQL in `migrations/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

// A connection for reading a database, whether or not a server holds it. Throws if it is missing, empty, from
// a newer version, or not ours.
SqliteConnection open_read_only(const std::filesystem::path& path);

// Throws if the file lacks a migration.
void require_up_to_date(Connection& db);

// Keeps every server away from a file, which it creates if need be. It must outlive every connection to the
// file: closing any descriptor of a file drops the process's SQLite locks on it.
class FileLock {
 public:
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

class DatabaseFile {
 public:
  // Creates the file if need be. Throws, with the file untouched, if another server holds it, if it is from a
  // newer version, if it is not ours, or if the WAL beside it is another file's.
  explicit DatabaseFile(const std::filesystem::path& path,
                        std::span<const std::string_view> steps = migrations());

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  FileLock lock_;
};

}  // namespace daeguk::store
