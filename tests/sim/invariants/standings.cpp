#include "tests/sim/invariants/standings.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "tests/sim/environment/scheduler.hpp"

namespace daeguk::sim {
namespace {

struct Line {
  std::string period;
  Utc since;
  std::string game;
  std::string opponent;
  PlayerId player;
  auto operator<=>(const Line&) const = default;
};

using Score = std::array<std::int64_t, 3>;  // Wins, losses and draws.
using Scores = std::map<Line, Score>;

// The day, week and month that hold a time in Seoul, which keeps no summer time; and all time.
std::array<std::pair<const char*, Utc>, 4> periods_of(Utc time) {
  using namespace std::chrono;
  const sys_days day = floor<days>(time + 9h);
  const year_month_day date(day);
  return {{{"day", day - 9h},
           {"week", day - (weekday(day) - Monday) - 9h},
           {"month", sys_days(date.year() / date.month() / 1) - 9h},
           {"all", Utc{}}}};
}

bool counts(const History& match) { return match.result && match.result->why_not.empty(); }

void add_result(Scores& scores, const History& match, Side side) {
  const auto& winner = match.result->winner;
  std::vector<std::string> opponents{"all", "human"};
  if (match.seats(0)) opponents = {"all", "ai", "ai:" + match.level};
  for (const auto& [period, since] : periods_of(match.result->at)) {
    for (const std::string& opponent : opponents) {
      Score& score = scores[{period, since, std::string(match.game->name), opponent, *match.players[side]}];
      ++score[winner ? static_cast<std::size_t>(winner != side) : 2];
    }
  }
}

Scores recount(const Ledger& ledger) {
  Scores scores;
  for (const History& match : ledger.matches()) {
    if (!counts(match)) continue;
    for (const Side side : both_sides) {
      const PlayerId player = *match.players[side];
      if (player != 0 && ledger.accounts().at(player).status == "active") add_result(scores, match, side);
    }
  }
  return scores;
}

void require_right_results_count(const Ledger& ledger, std::size_t wins_per_day) {
  std::map<std::tuple<PlayerId, PlayerId, std::string, const rules::GameType*, Utc>, std::size_t> wins;
  for (const History& match : ledger.matches()) {
    if (!match.result || match.result->why_not == "voided") continue;
    const auto& [winner, reason, why_not, at] = *match.result;
    const bool eligible = reason != "aborted" && !match.alone() && !match.start && match.handicap.empty() &&
                          !(winner && match.helped[*winner]);
    require(eligible == (why_not.empty() || why_not == "daily-limit"), "match ", match.id, " is miscounted");
    if (!counts(match) || !winner || match.players[*winner] == 0) continue;
    const std::size_t that_day = ++wins[{*match.players[*winner], *match.players[other(*winner)], match.level,
                                         match.game, periods_of(at).front().second}];
    require(that_day <= wins_per_day, "match ", match.id, " counts past the day's limit");
  }
}

}  // namespace

void require_true_standings(Ledger& ledger, std::size_t wins_per_day, Utc wall_peak) {
  require_right_results_count(ledger, wins_per_day);
  // A ban corrects only the periods that are current, and long-past ones are dropped.
  const auto exempt = [&](const Line& line) {
    return line.period != "all" && (ledger.accounts().at(line.player).ever_inactive ||
                                    line.since < wall_peak - std::chrono::days(62));
  };
  Scores due = recount(ledger);
  store::Rows rows =
      ledger.db().query("SELECT period, since, game, opponent, player, wins, losses, draws FROM standings");
  while (rows.next()) {
    const Line line{rows.get<std::string>(0), rows.get<Utc>(1), rows.get<std::string>(2),
                    rows.get<std::string>(3), rows.get<PlayerId>(4)};
    const Score stored{rows.get<std::int64_t>(5), rows.get<std::int64_t>(6), rows.get<std::int64_t>(7)};
    const auto found = due.extract(line);
    require(exempt(line) || (found && found.mapped() == stored), "the standing of player ", line.player,
            " in ", line.game, '/', line.opponent, '/', line.period,
            " differs from a recount of the results");
  }
  for (const auto& [line, score] : due)
    require(exempt(line), "player ", line.player, " is missing from the standings in ", line.game);
}

void require_true_ranking(const Ledger& ledger, const std::string& game, const store::Ranking& ranking) {
  std::map<std::string, Score> due;
  for (const auto& [line, score] : recount(ledger)) {
    if (line.period == "all" && line.game == game && line.opponent == "all")
      due[ledger.accounts().at(line.player).nickname] = score;
  }
  require(std::ssize(due) == ranking.total && due.size() == ranking.entries.size(), "the ranking of ", game,
          " has the wrong number of players");
  for (const store::Standing& entry : ranking.entries) {
    const auto ahead =
        std::ranges::count_if(due, [&](const auto& each) { return each.second[0] > entry.wins; });
    require(due.contains(entry.nickname) &&
                due.at(entry.nickname) == Score{entry.wins, entry.losses, entry.draws} &&
                entry.rank == ahead + 1,
            "the ranking of ", game, " is wrong about ", entry.nickname);
  }
}

}  // namespace daeguk::sim
