// Takes sole charge of a database file and brings its schema up to date, or opens one just to read it.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "server/store/sqlite.hpp"

namespace daeguk::store {

// The SQL in `migrations/`, in order. A database's version is how many of them it has had.
std::span<const std::string_view> migrations();

// A connection for reading a database, whether or not a server holds it. Throws if it is missing, empty, from
// a newer version, or not ours.
SqliteConnection visit(const std::filesystem::path& path);

// It must outlive every connection to the file: closing any descriptor of a file drops the process's SQLite
// locks on it.
class DatabaseFile {
 public:
  // Creates the file if need be. Throws, with the file untouched, if another server holds it, if it is from a
  // newer version, if it is not ours, or if the WAL beside it is another file's.
  explicit DatabaseFile(const std::filesystem::path& path,
                        std::span<const std::string_view> steps = migrations());

  const std::string& path() const { return path_; }

 private:
  class Lock {
   public:
    explicit Lock(const std::string& path);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock();

   private:
    int descriptor_;
  };

  std::string path_;
  Lock lock_;
};

}  // namespace daeguk::store
