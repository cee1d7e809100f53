// A disk in memory, which SQLite uses in place of the real one. It can fill up, fail to read, and lose power.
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

class Disk {
 public:
  enum class Fault : std::uint8_t {
    full,        // Writes fail.
    unreadable,  // Reads fail.
    dead,        // Nothing more reaches it: the process is gone.
  };

  struct File {
    struct Overwritten {
      std::size_t at;
      std::string was;  // Shorter than `size` where the write made the file longer.
      std::size_t size;
    };

    bool exists = false;
    std::string bytes;
    std::vector<Overwritten> unsynced;
    int readers = 0;                                 // Connections that hold a lock on it.
    int sharers = 0;                                 // Connections that have `shared` mapped.
    std::vector<std::vector<std::uint64_t>> shared;  // The regions of the WAL's index.
  };

  // While one lives, no fault strikes.
  class Spared {
   public:
    explicit Spared(Disk& disk) : disk_(disk), fault_(std::exchange(disk.fault_, std::nullopt)) {}
    Spared(const Spared&) = delete;
    Spared& operator=(const Spared&) = delete;
    ~Spared() { disk_.fault_ = fault_; }

   private:
    Disk& disk_;
    std::optional<Fault> fault_;
  };

  // Becomes SQLite's default file system for as long as it lives.
  Disk();
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  ~Disk();

  // The fault begins after so many more of the operations that it strikes.
  void fail(Fault fault, int after = 0);
  void mend() { fault_.reset(); }
  std::optional<Fault> fault() const { return fault_; }
  bool dead() const { return fault_ == Fault::dead && grace_ < 0; }
  // How many operations have failed so far.
  std::int64_t failures() const { return failures_; }

  // With no connection open. After a loss of power, each write since its file's last sync may be undone.
  void come_back(bool lost_power, Random& luck);
  // Keeps the files as they are, and puts them back so.
  void remember();
  void rewind();

  // For SQLite's calls.
  File& file(const std::string& name) { return files_[name]; }
  bool strikes(Fault fault);

 private:
  std::unique_ptr<sqlite3_vfs> vfs_;
  std::map<std::string, File> files_;
  std::map<std::string, File> remembered_;
  std::optional<Fault> fault_;
  int grace_ = 0;
  std::int64_t failures_ = 0;
};

}  // namespace daeguk::sim
