#include "server/app/commands/reading.hpp"

#include <iostream>

#include <unistd.h>

#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/database_file.hpp"

namespace daeguk::app {

std::unique_ptr<store::Connection> open_read_only_at(const std::string& database) {
  if (store::postgres::Url::is_meant(database))
    return store::postgres::open_read_only(store::postgres::Url(database));
  return std::make_unique<store::SqliteConnection>(store::open_read_only(database));
}

void show_status(const std::string& status) {
  if (isatty(STDERR_FILENO) == 1) std::cerr << "\r\x1b[K" << status << std::flush;
}

std::string so_many(std::int64_t count, const std::string& one, const std::string& several) {
  return std::to_string(count) + ' ' + (count == 1 ? one : several);
}

}  // namespace daeguk::app
