#include "server/store/sqlite/backup.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "server/store/sqlite/database_file.hpp"

namespace daeguk::store {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with(int cause) {
  throw std::runtime_error(cause == EEXIST ? "it already exists" : std::generic_category().message(cause));
}

void flush(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail_with(errno);
  const int cause = ::fsync(descriptor) == 0 ? 0 : errno;
  ::close(descriptor);
  if (cause != 0 && cause != EINVAL) fail_with(cause);  // Some file systems cannot sync a folder.
}

// An empty file beside the one that it is to become, which only its owner can read.
class TempFile {
 public:
  explicit TempFile(const fs::path& to) : path_(to.string() + ".partial-XXXXXX") {
    const int descriptor = ::mkstemp(path_.data());
    if (descriptor < 0) fail_with(errno);
    ::close(descriptor);
  }
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;
  ~TempFile() { ::unlink(path_.c_str()); }

  const std::string& path() const { return path_; }

  // Unlike a rename, a link fails if the name was taken meanwhile. Not every file system has links.
  void publish(const fs::path& to) const {
    if (::link(path_.c_str(), to.c_str()) == 0) return;
    if (errno == EEXIST || fs::exists(fs::symlink_status(to))) fail_with(EEXIST);
    fs::rename(path_, to);
  }

 private:
  std::string path_;
};

void verify(const std::string& path) {
  const auto verdict =
      SqliteConnection(path, Connection::Mode::read).one<std::string>("PRAGMA integrity_check(1)");
  if (verdict != "ok") throw CorruptionError(verdict.value_or(""));
}

}  // namespace

void back_up(const fs::path& database, const fs::path& to) {
  SqliteConnection source = open_read_only(database);
  try {
    const fs::path target = fs::absolute(to);
    if (fs::exists(fs::symlink_status(target))) fail_with(EEXIST);
    const TempFile draft(target);
    // One read transaction. The copy is not in WAL mode, which is how a WAL that is not its own is known.
    source.run("VACUUM INTO ?", draft.path());
    verify(draft.path());
    fs::permissions(draft.path(), fs::status(database).permissions());
    flush(draft.path());
    draft.publish(target);
    flush(target.parent_path());
  } catch (const CorruptionError& error) {
    throw std::runtime_error("the database " + database.string() +
                             " is damaged, so no backup was made: " + error.what());
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot write the backup " + to.string() + ": " + error.what());
  }
}

}  // namespace daeguk::store
