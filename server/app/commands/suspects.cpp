#include "server/app/commands/suspects.hpp"

#include <cmath>
#include <filesystem>
#include <iostream>
#include <ranges>
#include <stdexcept>

#include "server/accounts/admin_commands.hpp"
#include "server/app/commands/reading.hpp"
#include "server/core/thread_priority.hpp"
#include "server/suspects/scan.hpp"
#include "server/suspects/thresholds.hpp"
#include "server/transport/admin_socket.hpp"

namespace daeguk::app {
namespace {

constexpr int scan_niceness = 10;
constexpr std::size_t most_shown = 10;  // Of a list's opponents or matches.

// Has the server log the command, and gives the database to read. A URL of the operator's own comes before
// the server's, since it may hold other credentials.
std::string announce_scan(const Settings& settings, const std::vector<std::string>& words) {
  try {
    if (!settings.admin_path().empty()) {
      const std::string served = transport::send_admin_command(settings.admin_path(), words);
      return settings.on_postgres() ? settings.db : served;
    }
  } catch (const transport::ServerUnreachable&) {
    if (!settings.on_postgres() && !std::filesystem::exists(settings.db)) throw;
  }
  std::cerr << "daeguk: no server was reached on an admin socket, so this is not in the admin log\n";
  return settings.db;
}

std::string count_of_wins(std::int64_t count) { return so_many(count, "win", "wins"); }

std::string percent(double share) { return std::to_string(std::lround(100 * share)) + " %"; }

std::string some_of(const suspects::MatchIds& ids) {
  const std::string shown = listed(ids | std::views::take(most_shown));
  return ids.size() <= most_shown ? shown
                                  : shown + " and " + std::to_string(ids.size() - most_shown) + " more";
}

void print_one_sided(const std::vector<suspects::OneSidedOpponent>& opponents) {
  if (opponents.empty()) return;
  std::int64_t wins = 0;
  for (const auto& opponent : opponents) wins += std::ssize(opponent.losses);
  std::cout << "  " << count_of_wins(wins) << " over "
            << so_many(std::ssize(opponents), "opponent who only ever loses", "opponents who only ever lose")
            << " to this player\n";
  for (const auto& [nickname, losses] : opponents | std::views::take(most_shown))
    std::cout << "    " << count_of_wins(std::ssize(losses)) << " over \"" << nickname
              << "\": " << some_of(losses) << '\n';
  if (opponents.size() > most_shown) std::cout << "    and " << opponents.size() - most_shown << " more\n";
}

void print_wins(const suspects::MatchIds& ids, std::string_view what) {
  if (!ids.empty())
    std::cout << "  " << count_of_wins(std::ssize(ids)) << ' ' << what << ": " << some_of(ids) << '\n';
}

void print_agreement(const std::vector<suspects::ComparedWin>& games) {
  if (games.empty()) return;
  suspects::Agreement all;
  for (const auto& game : games) all += game.agreement;
  std::cout << "  " << all.agreed << " of " << all.moves << " moves ("
            << percent(static_cast<double>(all.agreed) / all.moves) << ") match the engine in "
            << so_many(std::ssize(games), "long win", "long wins") << "; the strongest people have "
            << percent(suspects::thresholds::strongest_people) << '\n';
  for (const auto& [id, agreement] : games)
    std::cout << "    " << agreement.agreed << " of " << agreement.moves << " in " << id << '\n';
}

void print_suspect(const suspects::Suspect& player) {
  show_status("");
  std::cout << '"' << player.nickname << "\": " << count_of_wins(player.wins) << ", " << player.counted_wins
            << " counted\n";
  print_one_sided(player.one_sided);
  print_wins(player.overlapping, "overlap in time");
  print_wins(player.fast, "came faster than people play");
  print_agreement(player.like_the_engine);
  std::cout << '\n' << std::flush;
}

void print_summary(const suspects::Summary& summary, std::chrono::days window) {
  show_status("");
  if (summary.not_compared > 0) {
    std::cout << "the long games of " << so_many(summary.not_compared, "player", "players")
              << " with fewer wins were not compared with the engine\n";
  }
  std::cout << "examined " << summary.examined << " of " << so_many(summary.winners, "player", "players")
            << " with a counted win in the last " << so_many(window.count(), "day", "days") << ": "
            << (summary.suspects == 0 ? "no suspects" : so_many(summary.suspects, "suspect", "suspects"))
            << '\n';
}

}  // namespace

int run_suspects(const Settings& settings, const std::vector<std::string>& words) {
  const std::string database = announce_scan(settings, words);
  const auto window = accounts::suspects_window(words);
  if (!window) throw std::invalid_argument(window.error().message);
  lower_priority(scan_niceness);
  const auto db = open_read_only_at(database);
  const auto progress = [](const suspects::Summary& so_far) {
    show_status("examined " + so_many(so_far.examined, "player", "players"));
  };
  const Utc since = std::chrono::floor<Millis>(std::chrono::system_clock::now()) - *window;
  print_summary(suspects::scan(*db, since, print_suspect, progress), *window);
  return 0;
}

}  // namespace daeguk::app
