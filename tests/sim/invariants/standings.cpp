#include "tests/sim/invariants/standings.hpp"

#include <algorithm>
#include <array>

#include "tests/sim/require.hpp"

namespace daeguk::sim {
namespace {

struct StandingKey {
  std::string period;
  Utc since;
  std::string game;
  std::string opponent;
  PlayerId player;
  auto operator<=>(const StandingKey&) const = default;
};

using Score = std::array<std::int64_t, 3>;  // Wins, losses and draws.
using Scores = std::map<StandingKey, Score>;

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

bool is_counted(const MatchModel& match) { return match.result && match.result->why_not.empty(); }

void add_result(Scores& scores, const MatchModel& match, Side side) {
  const auto& winner = match.result->winner;
  std::vector<std::string> opponents{"all", "human"};
  if (match.has_player(0)) opponents = {"all", "ai", "ai:" + match.level};
  for (const auto& [period, since] : periods_of(match.result->at)) {
    for (const std::string& opponent : opponents) {
      Score& score = scores[{period, since, std::string(match.game->name), opponent, *match.players[side]}];
      ++score[winner ? static_cast<std::size_t>(winner != side) : 2];
    }
  }
}

Scores expected_standings(const DbOracle& oracle) {
  Scores scores;
  for (const MatchModel& match : oracle.matches()) {
    if (!is_counted(match)) continue;
    for (const Side side : both_sides) {
      const PlayerId player = *match.players[side];
      if (player != 0 && oracle.accounts().at(player).status == "active") add_result(scores, match, side);
    }
  }
  return scores;
}

}  // namespace

void require_correct_standings(DbOracle& oracle, Utc max_wall_time) {
  // A ban corrects only the periods that are current, and long-past ones are dropped.
  const auto exempt = [&](const StandingKey& key) {
    return key.period != "all" && (oracle.accounts().at(key.player).ever_inactive ||
                                   key.since < max_wall_time - std::chrono::days(62));
  };
  Scores expected = expected_standings(oracle);
  store::Rows rows =
      oracle.db().query("SELECT period, since, game, opponent, player, wins, losses, draws FROM standings");
  while (rows.next()) {
    const StandingKey key{rows.get<std::string>(0), rows.get<Utc>(1), rows.get<std::string>(2),
                          rows.get<std::string>(3), rows.get<PlayerId>(4)};
    const Score stored{rows.get<std::int64_t>(5), rows.get<std::int64_t>(6), rows.get<std::int64_t>(7)};
    const auto found = expected.extract(key);
    require(exempt(key) || (found && found.mapped() == stored), "the standing of player ", key.player, " in ",
            key.game, '/', key.opponent, '/', key.period, " differs from the sum of the results");
  }
  for (const auto& [key, score] : expected)
    require(exempt(key), "player ", key.player, " is missing from the standings in ", key.game);
}

void require_correct_ranking(const DbOracle& oracle, const std::string& game, const store::Ranking& ranking) {
  std::map<std::string, Score> expected;
  for (const auto& [key, score] : expected_standings(oracle)) {
    if (key.period == "all" && key.game == game && key.opponent == "all")
      expected[oracle.accounts().at(key.player).nickname] = score;
  }
  require(std::ssize(expected) == ranking.total && expected.size() == ranking.entries.size(),
          "the ranking of ", game, " has the wrong number of players");
  for (const store::Standing& entry : ranking.entries) {
    const auto ahead =
        std::ranges::count_if(expected, [&](const auto& each) { return each.second[0] > entry.wins; });
    require(expected.contains(entry.nickname) &&
                expected.at(entry.nickname) == Score{entry.wins, entry.losses, entry.draws} &&
                entry.rank == ahead + 1,
            "the ranking of ", game, " is wrong about ", entry.nickname);
  }
}

}  // namespace daeguk::sim
