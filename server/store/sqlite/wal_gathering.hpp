// SQLite writes each page of a commit to its write-ahead log with two system calls. This VFS shim gathers
// them into a few, which changes no byte of the file.
#pragma once

namespace daeguk::store {

// The shim's name. It is stacked on the VFS that is the default when this is first called.
const char* gathering_vfs();

// While one lives, the shim holds back its thread's writes to a log until the log is synced or read. It is
// for the span of a COMMIT that syncs: what a transaction that is rolled back had left would be written
// without the lock.
class WalGathering {
 public:
  WalGathering();
  WalGathering(const WalGathering&) = delete;
  WalGathering& operator=(const WalGathering&) = delete;
  ~WalGathering();
};

}  // namespace daeguk::store
