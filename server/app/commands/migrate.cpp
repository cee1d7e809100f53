#include "server/app/commands/migrate.hpp"

#include <iostream>
#include <stdexcept>

#include "server/store/postgres/import.hpp"

namespace daeguk::app {

int run_migrate(const std::string& file, const std::string& database) {
  using store::postgres::Url;
  if (Url::is_meant(file) || !Url::is_meant(database))
    throw std::invalid_argument(
        "give the SQLite file, and where to copy it: migrate FILE --db postgresql://...");
  const Url url(database);
  store::postgres::import_sqlite(file, url, [](std::string_view table, std::int64_t rows) {
    std::cout << table << ": " << rows << (rows == 1 ? " row\n" : " rows\n") << std::flush;
  });
  std::cout << file << " is copied to " << url.shown() << ", where every row was read back and found equal\n";
  return 0;
}

}  // namespace daeguk::app
