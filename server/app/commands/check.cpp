#include "server/app/commands/check.hpp"

#include <iostream>

#include <unistd.h>

#include "server/store/audit/audit.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/database_file.hpp"

namespace daeguk::app {
namespace {

std::string so_many(std::int64_t count, const std::string& one, const std::string& several) {
  return std::to_string(count) + ' ' + (count == 1 ? one : several);
}

std::unique_ptr<store::Connection> open_read_only_at(const std::string& database) {
  if (store::postgres::Url::is_meant(database))
    return store::postgres::open_read_only(store::postgres::Url(database));
  return std::make_unique<store::SqliteConnection>(store::open_read_only(database));
}

void summarise(const store::audit::Summary& summary) {
  if (summary.unjudged > 0) {
    std::cout << so_many(summary.unjudged, "match was", "matches were")
              << " played under another version of the rules: replayed, but not judged again\n";
  }
  std::cout << "checked " << so_many(summary.matches, "match", "matches") << ", "
            << so_many(summary.moves, "move", "moves") << " and "
            << so_many(summary.players, "player", "players") << ": "
            << (summary.problems == 0 ? "no problems" : so_many(summary.problems, "problem", "problems"))
            << '\n';
}

}  // namespace

int run_check(const std::string& database) {
  const auto db = open_read_only_at(database);
  // One line of a terminal, which each call writes over.
  const auto show = [terminal = isatty(STDERR_FILENO) == 1](const std::string& status) {
    if (terminal) std::cerr << "\r\x1b[K" << status << std::flush;
  };
  const auto print_problem = [&](const std::string& problem) {
    show("");
    std::cout << problem << '\n' << std::flush;
  };
  const auto progress = [&](std::int64_t done, std::int64_t matches) {
    if (done % 256 == 0)
      show("replayed " + std::to_string(done) + " of " + std::to_string(matches) + " matches");
    if (done == matches) show("recounting the ranking");
  };
  show("checking the database");
  const Utc now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  const store::audit::Summary summary = store::audit::run(*db, now, print_problem, progress);
  show("");
  summarise(summary);
  return summary.problems == 0 ? 0 : 2;
}

}  // namespace daeguk::app
