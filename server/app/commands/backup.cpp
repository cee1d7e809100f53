#include "server/app/commands/backup.hpp"

#include <csignal>
#include <iostream>
#include <stdexcept>

#include "server/store/postgres/url.hpp"
#include "server/store/sqlite/backup.hpp"

namespace daeguk::app {

int run_backup(const std::string& database, const std::string& file) {
  if (store::postgres::Url::is_meant(database)) {
    throw std::invalid_argument("backup copies only SQLite files; back up " +
                                store::postgres::Url(database).shown() +
                                " with pg_dump, which is as safe while servers run");
  }
  // A copy past the limit on a file's size is then an error, after which the partial one is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  store::back_up(database, file);
  std::cout << database << " is backed up in " << file << " (" << std::filesystem::file_size(file)
            << " bytes)\n";
  return 0;
}

}  // namespace daeguk::app
