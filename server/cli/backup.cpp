#include "server/cli/backup.hpp"

#include <csignal>
#include <iostream>

#include "server/store/backup.hpp"

namespace daeguk::cli {

int run_backup(const std::string& database, const std::string& file) {
  // A copy past the limit on a file's size is then an error, after which the partial one is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  store::back_up(database, file);
  std::cout << database << " is backed up in " << file << " (" << std::filesystem::file_size(file)
            << " bytes)\n";
  return 0;
}

}  // namespace daeguk::cli
