#include "server/store/sqlite/database_file.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace daeguk::store {
namespace {

constexpr std::int64_t application_id = 0x4441474B;  // "DAGK"

// SQLite marks a file as being in WAL mode before it gives it a WAL, and a backup is not so marked. Yet it
// would apply any WAL that it found beside one, and so ruin it.
void refuse_foreign_wal(const std::string& path, const std::filesystem::path& wal) {
  constexpr int read_version_at = 19;
  constexpr int rollback_mode = 1;
  if (std::ifstream(path, std::ios::binary).seekg(read_version_at).get() != rollback_mode) return;
  if (std::filesystem::is_empty(wal)) return;
  throw std::runtime_error("it is a restored backup, but " + wal.string() +
                           " is left from the database that it replaced; move that file away");
}

// A read-only connection would leave new WAL files behind, and a writable one would fold an old WAL into the
// file as it closed, so the mode depends on whether there is one.
SqliteConnection open_untouched(const std::string& path) {
  const std::filesystem::path wal = std::filesystem::canonical(path) += "-wal";
  if (!std::filesystem::exists(wal)) return {path, Connection::Mode::write};
  refuse_foreign_wal(path, wal);
  return {path, Connection::Mode::read};
}

// The schema's version.
std::size_t inspect(Connection& db, std::size_t newest) {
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
  const std::size_t version = [&] {
    SqliteConnection first_look = open_untouched(path);
    return inspect(first_look, steps.size());
  }();
  SqliteConnection db(path, Connection::Mode::write);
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

SqliteConnection open_read_only(const std::filesystem::path& path) try {
  if (!std::filesystem::is_regular_file(path)) throw std::runtime_error("there is no such file");
  SqliteConnection db = open_untouched(std::filesystem::absolute(path));
  if (inspect(db, migrations().size()) == 0) throw std::runtime_error("it is empty");
  return db;
} catch (const std::exception& error) {
  throw std::runtime_error("cannot read the database " + path.string() + ": " + error.what());
}

void require_up_to_date(Connection& db) {
  if (std::cmp_less(db.count("PRAGMA user_version"), migrations().size()))
    throw std::runtime_error("the database is from an older version; serve it once to bring it up to date");
}

DatabaseFile::DatabaseFile(const std::filesystem::path& path, std::span<const std::string_view> steps) try
    : path_(checked_path(path)), lock_(path_) {
  migrate(path_, steps);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + path.string() + ": " + error.what());
}

// flock is apart from the fcntl locks that SQLite takes, and goes when its process does, however that ends.
FileLock::FileLock(const std::string& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR | S_IRGRP)) {
  if (descriptor_ < 0) throw std::runtime_error(std::generic_category().message(errno));
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const int cause = errno;
  ::close(descriptor_);
  throw std::runtime_error(cause == EWOULDBLOCK ? "it is in use by another server"
                                                : std::generic_category().message(cause));
}

FileLock::~FileLock() { ::close(descriptor_); }

}  // namespace daeguk::store
