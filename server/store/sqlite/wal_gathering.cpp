#include "server/store/sqlite/wal_gathering.hpp"

#include <cstddef>
#include <new>
#include <string>

#include <sqlite3.h>

namespace daeguk::store {
namespace {

// SQLite's Unix VFS takes less than 128 KiB in one write.
constexpr std::size_t most_gathered = 120 << 10;

struct Gathered {
  bool active = false;
  sqlite3_int64 offset = 0;
  std::string bytes;
};
thread_local Gathered gathered;

// A log's own methods, with three replaced. They are kept at the end of its file object.
struct LogMethods : sqlite3_io_methods {
  const sqlite3_io_methods* base;
};

const sqlite3_io_methods& base_of(const sqlite3_file* log) {
  return *static_cast<const LogMethods*>(log->pMethods)->base;
}

int write_gathered(sqlite3_file* log) {
  if (gathered.bytes.empty()) return SQLITE_OK;
  const int status = base_of(log).xWrite(log, gathered.bytes.data(), static_cast<int>(gathered.bytes.size()),
                                         gathered.offset);
  gathered.bytes.clear();
  return status;
}

int write_log(sqlite3_file* log, const void* bytes, int size, sqlite3_int64 offset) {
  if (!gathered.active) return base_of(log).xWrite(log, bytes, size, offset);
  if (offset != gathered.offset + std::ssize(gathered.bytes) ||
      gathered.bytes.size() + size > most_gathered) {
    if (const int status = write_gathered(log); status != SQLITE_OK) return status;
    gathered.offset = offset;
  }
  gathered.bytes.append(static_cast<const char*>(bytes), size);
  return SQLITE_OK;
}

int read_log(sqlite3_file* log, void* bytes, int size, sqlite3_int64 offset) {
  const int status = write_gathered(log);
  return status == SQLITE_OK ? base_of(log).xRead(log, bytes, size, offset) : status;
}

int sync_log(sqlite3_file* log, int flags) {
  const int status = write_gathered(log);
  return status == SQLITE_OK ? base_of(log).xSync(log, flags) : status;
}

struct Shim : sqlite3_vfs {
  explicit Shim(sqlite3_vfs* stacked_on) : sqlite3_vfs(*stacked_on), base(stacked_on) {
    zName = "daeguk-gathering";
    szOsFile += sizeof(LogMethods);
    xOpen = open;
    sqlite3_vfs_register(this, 0);
  }

  static int open(sqlite3_vfs* shim, const char* name, sqlite3_file* file, int flags, int* opened_with) {
    sqlite3_vfs* below = static_cast<Shim*>(shim)->base;
    const int status = below->xOpen(below, name, file, flags, opened_with);
    if (status != SQLITE_OK || (flags & SQLITE_OPEN_WAL) == 0) return status;
    auto* methods = new (reinterpret_cast<std::byte*>(file) + below->szOsFile)
        LogMethods{*file->pMethods, file->pMethods};
    methods->xWrite = write_log;
    methods->xRead = read_log;
    methods->xSync = sync_log;
    file->pMethods = methods;
    return SQLITE_OK;
  }

  sqlite3_vfs* base;
};

}  // namespace

const char* gathering_vfs() {
  static Shim shim(sqlite3_vfs_find(nullptr));
  return shim.zName;
}

WalGathering::WalGathering() { gathered.active = true; }

// With `synchronous = FULL`, only a commit that has failed leaves anything.
WalGathering::~WalGathering() {
  gathered.active = false;
  gathered.bytes.clear();
}

}  // namespace daeguk::store
