#include "server/app/commands/check.hpp"

#include <iostream>

#include "server/app/commands/reading.hpp"
#include "server/store/audit/audit.hpp"

namespace daeguk::app {
namespace {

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
  const auto print_problem = [](const std::string& problem) {
    show_status("");
    std::cout << problem << '\n' << std::flush;
  };
  const auto progress = [](std::int64_t done, std::int64_t matches) {
    if (done % 256 == 0)
      show_status("replayed " + std::to_string(done) + " of " + std::to_string(matches) + " matches");
    if (done == matches) show_status("recounting the ranking");
  };
  show_status("checking the database");
  const Utc now = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  const store::audit::Summary summary = store::audit::run(*db, now, print_problem, progress);
  show_status("");
  summarise(summary);
  return summary.problems == 0 ? 0 : 2;
}

}  // namespace daeguk::app
