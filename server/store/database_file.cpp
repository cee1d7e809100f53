#include "server/store/database_file.hpp"

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/sqlite.hpp"

namespace daeguk::store {
namespace {

constexpr std::int64_t application_id = 0x4441474B;  // "DAGK"

// Reads the schema version and changes nothing. A read-only connection would leave new WAL files behind, and
// a writable one would fold an old WAL into the file as it closed, so the mode depends on whether there is
// one.
std::size_t inspect(const std::string& path, std::size_t newest) {
  const bool has_wal = std::filesystem::exists(std::filesystem::canonical(path) += "-wal");
  Connection db(path, has_wal ? Connection::Mode::read : Connection::Mode::write);
  const std::int64_t version = db.count("PRAGMA user_version");
  const bool blank = version == 0 && db.count("SELECT count(*) FROM sqlite_schema") == 0;
  if (!blank && db.count("PRAGMA application_id") != application_id) {
    throw std::runtime_error("it is another program's database");
  }
  if (version < 0 || std::cmp_greater(version, newest)) {
    throw std::runtime_error("it was written by a newer version of daeguk (schema " +
                             std::to_string(version) + ", and this one knows up to " +
                             std::to_string(newest) + ")");
  }
  return version;
}

void migrate(const std::string& path, std::span<const std::string_view> steps) {
  const std::size_t version = inspect(path, steps.size());
  Connection db(path, Connection::Mode::write);
  if (db.one<std::string>("PRAGMA journal_mode = WAL") != "wal") {
    throw std::runtime_error("its file system does not support SQLite's write-ahead log");
  }
  if (version == steps.size()) return;
  db.transaction([&] {
    for (const std::string_view step : steps.subspan(version)) db.run_script(std::string(step));
    db.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                  "; PRAGMA user_version = " + std::to_string(steps.size()));
  });
}

std::string checked_path(const std::filesystem::path& path) {
  if (path.empty() || path == ":memory:")
    throw std::runtime_error("it must be a file, so that no move is lost");
  return std::filesystem::absolute(path);
}

}  // namespace

std::span<const std::string_view> migrations() {
  static constexpr auto all = std::to_array<std::string_view>({
#include "migrations.inc"
  });
  return all;
}

DatabaseFile::DatabaseFile(const std::filesystem::path& path, std::span<const std::string_view> steps) try
    : path_(checked_path(path)), lock_(path_) {
  migrate(path_, steps);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + path.string() + ": " + error.what());
}

// flock is apart from the fcntl locks that SQLite takes, and goes when its process does, however that ends.
DatabaseFile::Lock::Lock(const std::string& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR | S_IRGRP)) {
  if (descriptor_ < 0) throw std::runtime_error(std::generic_category().message(errno));
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const int cause = errno;
  ::close(descriptor_);
  throw std::runtime_error(cause == EWOULDBLOCK ? "it is in use by another server"
                                                : std::generic_category().message(cause));
}

DatabaseFile::Lock::~Lock() { ::close(descriptor_); }

}  // namespace daeguk::store
