// The callbacks are those of sqlite3_vfs and sqlite3_io_methods. Each transaction is one step of the
// simulation, so no two overlap, and the only lock that matters is the one that tells a connection that it is
// the last.
#include "tests/sim/environment/sim_disk.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <ranges>

#include <sqlite3.h>

namespace daeguk::sim {
namespace {

using Fault = SimDisk::Fault;

struct Handle {
  sqlite3_file base;
  SimDisk* disk;
  SimDisk::File* file;
  bool has_lock = false;
  bool has_shm = false;
};

Handle& handle(sqlite3_file* opened) { return *reinterpret_cast<Handle*>(opened); }
SimDisk& disk_of(sqlite3_vfs* vfs) { return *static_cast<SimDisk*>(vfs->pAppData); }

int read_file(sqlite3_file* opened, void* into, int amount, sqlite3_int64 offset) {
  if (handle(opened).disk->should_fail(Fault::unreadable)) return SQLITE_IOERR_READ;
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
  if (self.disk->should_fail(Fault::crashed)) return SQLITE_IOERR_WRITE;
  if (self.disk->should_fail(Fault::full)) {
    if (at < bytes.size()) bytes[at] = static_cast<char>(~data.front());  // A write that fails may be torn.
    return SQLITE_FULL;
  }
  self.file->unsynced.push_back({at, at < bytes.size() ? bytes.substr(at, data.size()) : "", data.size()});
  if (bytes.size() < at) bytes.resize(at);
  bytes.replace(at, data.size(), data);
  return SQLITE_OK;
}

int truncate_file(sqlite3_file* opened, sqlite3_int64 size) {
  if (handle(opened).disk->should_fail(Fault::crashed)) return SQLITE_IOERR_TRUNCATE;
  handle(opened).file->bytes.resize(size);
  return SQLITE_OK;
}

int sync_file(sqlite3_file* opened, int /*flags*/) {
  if (handle(opened).disk->should_fail(Fault::crashed)) return SQLITE_IOERR_FSYNC;
  handle(opened).file->unsynced.clear();
  return SQLITE_OK;
}

int size_of_file(sqlite3_file* opened, sqlite3_int64* size) {
  *size = std::ssize(handle(opened).file->bytes);
  return SQLITE_OK;
}

int set_lock(sqlite3_file* opened, int level) {
  Handle& self = handle(opened);
  const bool has_lock = level != SQLITE_LOCK_NONE;
  self.file->lock_holders +=
      static_cast<int>(has_lock) - static_cast<int>(std::exchange(self.has_lock, has_lock));
  return level == SQLITE_LOCK_EXCLUSIVE && self.file->lock_holders > 1 ? SQLITE_BUSY : SQLITE_OK;
}

int is_reserved(sqlite3_file* /*opened*/, int* reserved) {
  *reserved = 0;
  return SQLITE_OK;
}

int map_region(sqlite3_file* opened, int region, int size, int extend, void volatile** memory) {
  Handle& self = handle(opened);
  auto& regions = self.file->shm_regions;
  if (!std::exchange(self.has_shm, true)) ++self.file->shm_users;
  while (extend != 0 && std::ssize(regions) <= region) regions.emplace_back(size / sizeof(std::uint64_t));
  *memory = region < std::ssize(regions) ? regions[region].data() : nullptr;
  return SQLITE_OK;
}

int unmap_regions(sqlite3_file* opened, int /*remove*/) {
  Handle& self = handle(opened);
  if (std::exchange(self.has_shm, false) && --self.file->shm_users == 0) self.file->shm_regions.clear();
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
  SimDisk::File& file = disk_of(vfs).file(name);
  file.exists = true;
  new (opened) Handle{{&file_methods}, &disk_of(vfs), &file};
  if (granted != nullptr) *granted = flags;
  return SQLITE_OK;
}

void erase_file(SimDisk::File& file) {
  file.exists = false;
  file.bytes.clear();
  file.unsynced.clear();
}

int delete_file(sqlite3_vfs* vfs, const char* name, int /*sync_folder*/) {
  if (disk_of(vfs).should_fail(Fault::crashed)) return SQLITE_IOERR_DELETE;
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

SimDisk::SimDisk()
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

SimDisk::~SimDisk() { sqlite3_vfs_unregister(vfs_.get()); }

void SimDisk::inject(Fault fault, int after) {
  fault_ = fault;
  ops_until_fault_ = after;
}

bool SimDisk::should_fail(Fault fault) {
  if (fault_ != fault || ops_until_fault_-- > 0) return false;
  ++failures_;
  return true;
}

void SimDisk::recover(bool lost_power, Random& random) {
  clear_fault();
  for (auto& [name, file] : files_) {
    for (auto& write : std::views::reverse(file.unsynced)) {
      if (!lost_power || random.chance(50) || write.offset + write.size > file.bytes.size()) continue;
      write.old_bytes.resize(write.size);
      file.bytes.replace(write.offset, write.size, write.old_bytes);
    }
    file.unsynced.clear();
  }
}

void SimDisk::save_snapshot() { snapshot_ = files_; }

void SimDisk::restore_snapshot() {
  clear_fault();
  failures_ = 0;
  // The files keep their memory, which spares every seed the page faults.
  for (auto& [name, file] : files_) erase_file(file);
  for (const auto& [name, file] : snapshot_) files_[name] = file;
  sqlite3_randomness(0, nullptr);  // Seeds it again.
}

}  // namespace daeguk::sim
