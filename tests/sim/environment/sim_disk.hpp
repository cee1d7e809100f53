// An in-memory SQLite VFS with fault injection: it can fill up, fail to read, and lose power.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shared-rules/random.hpp"

struct sqlite3_vfs;  // NOLINT(readability-identifier-naming): SQLite names it.

namespace daeguk::sim {

class SimDisk {
 public:
  enum class Fault : std::uint8_t {
    full,        // Writes fail.
    unreadable,  // Reads fail.
    crashed,     // Nothing more reaches it: the process is gone.
  };

  struct File {
    struct UnsyncedWrite {
      std::size_t offset;
      std::string old_bytes;  // Shorter than `size` where the write made the file longer.
      std::size_t size;
    };

    bool exists = false;
    std::string bytes;
    std::vector<UnsyncedWrite> unsynced;
    int lock_holders = 0;                                 // Counts connections.
    int shm_users = 0;                                    // Connections that have the WAL index mapped.
    std::vector<std::vector<std::uint64_t>> shm_regions;  // The WAL index.
  };

  // Suspends the injected fault for its lifetime.
  class FaultPause {
   public:
    explicit FaultPause(SimDisk& disk) : disk_(disk), fault_(std::exchange(disk.fault_, std::nullopt)) {}
    FaultPause(const FaultPause&) = delete;
    FaultPause& operator=(const FaultPause&) = delete;
    ~FaultPause() { disk_.fault_ = fault_; }

   private:
    SimDisk& disk_;
    std::optional<Fault> fault_;
  };

  // Registers itself as SQLite's default VFS for its lifetime.
  SimDisk();
  SimDisk(const SimDisk&) = delete;
  SimDisk& operator=(const SimDisk&) = delete;
  ~SimDisk();

  // The fault begins once `after` more operations of its kind have succeeded.
  void inject(Fault fault, int after = 0);
  void clear_fault() { fault_.reset(); }
  std::optional<Fault> fault() const { return fault_; }
  bool crashed() const { return fault_ == Fault::crashed && ops_until_fault_ < 0; }
  // How many operations have failed so far.
  std::int64_t failures() const { return failures_; }

  // After a crash, with no connection open. A power loss may undo any write since its file's last sync.
  void recover(bool lost_power, Random& random);
  // Every seed starts from the same snapshot of the files.
  void save_snapshot();
  void restore_snapshot();

  // For the VFS callbacks.
  File& file(const std::string& name) { return files_[name]; }
  bool should_fail(Fault fault);

 private:
  std::unique_ptr<sqlite3_vfs> vfs_;
  std::map<std::string, File> files_;
  std::map<std::string, File> snapshot_;
  std::optional<Fault> fault_;
  int ops_until_fault_ = 0;
  std::int64_t failures_ = 0;
};

}  // namespace daeguk::sim
