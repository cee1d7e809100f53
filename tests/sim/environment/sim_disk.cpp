// The calls are those of sqlite3_vfs and sqlite3_io_methods. Each transaction is one step of the simulation,
// so no two ever overlap, and the only lock that matters is the one by which the last connection knows
// itself.
#include "tests/sim/environment/sim_disk.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <ranges>

#include <sqlite3.h>

namespace daeguk::sim {
namespace {

using Fault = Disk::Fault;

struct Handle {
  sqlite3_file base;
  Disk* disk;
  Disk::File* file;
  bool reads = false;
  bool shares = false;
};

Handle& handle(sqlite3_file* opened) { return *reinterpret_cast<Handle*>(opened); }
Disk& disk_of(sqlite3_vfs* vfs) { return *static_cast<Disk*>(vfs->pAppData); }

int read_file(sqlite3_file* opened, void* into, int amount, sqlite3_int64 offset) {
  if (handle(opened).disk->strikes(Fault::unreadable)) return SQLITE_IOERR_READ;
  const std::string& bytes = handle(opened).file->bytes;
  auto* out = static_cast<char*>(into);
  const std::size_t found = bytes.copy(out, amount, std::min<std::size_t>(offset, bytes.size()));
  std::fill(out + found, out + amount, '\0');
  return std::cmp_equal(found, amount) ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

int write_file(sqlite3_file* opened, const void* from, int amount, sqlite3_int64 offset) {
  const Handle& self = handle(opened);
  std::string& bytes = self.file->bytes;
  const std::string_view data(static_cast<const char*>(from), amount);
  const auto at = static_cast<std::size_t>(offset);
  if (self.disk->strikes(Fault::dead)) return SQLITE_IOERR_WRITE;
  if (self.disk->strikes(Fault::full)) {
    if (at < bytes.size()) bytes[at] = static_cast<char>(~data.front());  // A write that fails may be torn.
    return SQLITE_FULL;
  }
  self.file->unsynced.push_back({at, at < bytes.size() ? bytes.substr(at, data.size()) : "", data.size()});
  if (bytes.size() < at) bytes.resize(at);
  bytes.replace(at, data.size(), data);
  return SQLITE_OK;
}

int truncate_file(sqlite3_file* opened, sqlite3_int64 size) {
  if (handle(opened).disk->strikes(Fault::dead)) return SQLITE_IOERR_TRUNCATE;
  handle(opened).file->bytes.resize(size);
  return SQLITE_OK;
}

int sync_file(sqlite3_file* opened, int /*flags*/) {
  if (handle(opened).disk->strikes(Fault::dead)) return SQLITE_IOERR_FSYNC;
  handle(opened).file->unsynced.clear();
  return SQLITE_OK;
}

int size_of_file(sqlite3_file* opened, sqlite3_int64* size) {
  *size = std::ssize(handle(opened).file->bytes);
  return SQLITE_OK;
}

int set_lock(sqlite3_file* opened, int level) {
  Handle& self = handle(opened);
  const bool reads = level != SQLITE_LOCK_NONE;
  self.file->readers += static_cast<int>(reads) - static_cast<int>(std::exchange(self.reads, reads));
  return level == SQLITE_LOCK_EXCLUSIVE && self.file->readers > 1 ? SQLITE_BUSY : SQLITE_OK;
}

int is_reserved(sqlite3_file* /*opened*/, int* reserved) {
  *reserved = 0;
  return SQLITE_OK;
}

int map_region(sqlite3_file* opened, int region, int size, int extend, void volatile** memory) {
  Handle& self = handle(opened);
  auto& regions = self.file->shared;
  if (!std::exchange(self.shares, true)) ++self.file->sharers;
  while (extend != 0 && std::ssize(regions) <= region) regions.emplace_back(size / sizeof(std::uint64_t));
  *memory = region < std::ssize(regions) ? regions[region].data() : nullptr;
  return SQLITE_OK;
}

int unmap_regions(sqlite3_file* opened, int /*remove*/) {
  Handle& self = handle(opened);
  if (std::exchange(self.shares, false) && --self.file->sharers == 0) self.file->shared.clear();
  return SQLITE_OK;
}

constexpr sqlite3_io_methods file_methods{
    .iVersion = 2,
    .xClose = [](sqlite3_file* opened) { return set_lock(opened, SQLITE_LOCK_NONE); },
    .xRead = read_file,
    .xWrite = write_file,
    .xTruncate = truncate_file,
    .xSync = sync_file,
    .xFileSize = size_of_file,
    .xLock = set_lock,
    .xUnlock = set_lock,
    .xCheckReservedLock = is_reserved,
    .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
    .xSectorSize = [](sqlite3_file*) { return 512; },
    .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
    .xShmMap = map_region,
    .xShmLock = [](sqlite3_file*, int, int, int) { return SQLITE_OK; },
    .xShmBarrier = [](sqlite3_file*) {},
    .xShmUnmap = unmap_regions,
};

int open_file(sqlite3_vfs* vfs, const char* name, sqlite3_file* opened, int flags, int* granted) {
  opened->pMethods = nullptr;
  if (name == nullptr) return SQLITE_CANTOPEN;  // The store promises to need no temporary file.
  Disk::File& file = disk_of(vfs).file(name);
  file.exists = true;
  new (opened) Handle{{&file_methods}, &disk_of(vfs), &file};
  if (granted != nullptr) *granted = flags;
  return SQLITE_OK;
}

void erase_file(Disk::File& file) {
  file.exists = false;
  file.bytes.clear();
  file.unsynced.clear();
}

int delete_file(sqlite3_vfs* vfs, const char* name, int /*sync_folder*/) {
  if (disk_of(vfs).strikes(Fault::dead)) return SQLITE_IOERR_DELETE;
  erase_file(disk_of(vfs).file(name));
  return SQLITE_OK;
}

int find_file(sqlite3_vfs* vfs, const char* name, int /*flags*/, int* found) {
  *found = disk_of(vfs).file(name).exists ? 1 : 0;
  return SQLITE_OK;
}

int full_name(sqlite3_vfs* /*vfs*/, const char* name, int size, char* full) {
  sqlite3_snprintf(size, full, "%s", name);
  return SQLITE_OK;
}

int fixed_entropy(sqlite3_vfs* /*vfs*/, int size, char* into) {
  std::memset(into, 1, size);
  return size;
}

}  // namespace

Disk::Disk()
    : vfs_(std::make_unique<sqlite3_vfs>(sqlite3_vfs{
          .iVersion = 1,
          .szOsFile = sizeof(Handle),
          .mxPathname = 512,
          .zName = "simulated",
          .pAppData = this,
          .xOpen = open_file,
          .xDelete = delete_file,
          .xAccess = find_file,
          .xFullPathname = full_name,
          .xRandomness = fixed_entropy,
          .xSleep = [](sqlite3_vfs*, int microseconds) { return microseconds; },
      })) {
  // Neither its mutexes nor its count of memory is of use on one thread.
  sqlite3_config(SQLITE_CONFIG_SINGLETHREAD);
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3_vfs_register(vfs_.get(), 1);
}

Disk::~Disk() { sqlite3_vfs_unregister(vfs_.get()); }

void Disk::fail(Fault fault, int after) {
  fault_ = fault;
  grace_ = after;
}

bool Disk::strikes(Fault fault) {
  if (fault_ != fault || grace_-- > 0) return false;
  ++failures_;
  return true;
}

void Disk::come_back(bool lost_power, Random& luck) {
  mend();
  for (auto& [name, file] : files_) {
    for (auto& write : std::views::reverse(file.unsynced)) {
      if (!lost_power || luck.chance(50) || write.at + write.size > file.bytes.size()) continue;
      write.was.resize(write.size);
      file.bytes.replace(write.at, write.size, write.was);
    }
    file.unsynced.clear();
  }
}

void Disk::remember() { remembered_ = files_; }

void Disk::rewind() {
  mend();
  failures_ = 0;
  // The files keep their memory, which spares every seed the page faults.
  for (auto& [name, file] : files_) erase_file(file);
  for (const auto& [name, file] : remembered_) files_[name] = file;
  sqlite3_randomness(0, nullptr);  // Seeds it again.
}

}  // namespace daeguk::sim
