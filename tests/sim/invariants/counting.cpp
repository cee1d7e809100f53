#include "tests/sim/invariants/counting.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "tests/sim/require.hpp"

namespace daeguk::sim {
namespace {

// In Seoul, which keeps no summer time.
std::chrono::sys_days day_of(Utc time) {
  return std::chrono::floor<std::chrono::days>(time + std::chrono::hours(9));
}

// Empty if only a day's limit or the operator can keep the result out.
std::string_view own_why_not(const MatchModel& match) {
  const ResultRow& result = *match.result;
  if (result.reason == "aborted") return "aborted";
  if (match.casual) return "casual";
  if (match.is_self_play()) return "self";
  if (match.start) return "position";
  if (!match.handicap.empty()) return "handicap";
  if (!result.winner) return "";
  const auto has_moved = [&](Side side) {
    return std::ranges::any_of(
        match.rows, [&](const JournalRow& row) { return row.kind == "moved" && row.side == side; });
  };
  if (!match.tournament.empty() && !std::ranges::all_of(both_sides, has_moved)) return "unplayed";
  if (match.assisted[*result.winner]) return "helped";
  return result.reason == "timeout" && match.players[other(*result.winner)] == 0 ? "ai-timeout" : "";
}

bool was_cut_short(const MatchModel& match) {
  return !match.table->outcome() && match.plies() < static_cast<std::int64_t>(match.game->short_win_plies);
}

// The wins that share one limit on one day.
struct DailyWins {
  std::size_t counted = 0;
  std::size_t voided = 0;  // These held a place until then.
  std::size_t refused = 0;

  void add(std::string_view why_not, std::string_view past_limit) {
    counted += why_not.empty() ? 1 : 0;
    voided += why_not == "voided" ? 1 : 0;
    refused += why_not == past_limit ? 1 : 0;
  }

  void require_within(std::size_t limit, PlayerId winner, std::string_view name) const {
    require(counted <= limit, "a win of player ", winner, " counts past ", name);
    require(refused == 0 || counted + voided >= limit, "a win of player ", winner, " is refused within ",
            name);
  }
};

}  // namespace

void require_correct_counting(const DbOracle& oracle, const Limits& limits) {
  using Day = std::chrono::sys_days;
  std::map<std::tuple<PlayerId, Day, PlayerId, std::string, std::string_view>, DailyWins> over_one_opponent;
  std::map<std::pair<PlayerId, Day>, DailyWins> short_wins;
  for (const MatchModel& match : oracle.matches()) {
    if (!match.result) continue;
    const auto& [side, reason, why_not, at] = *match.result;
    const auto is_bot = [&](const auto& player) {
      return player > 0 && oracle.accounts().at(*player).is_bot;
    };
    std::string_view due = own_why_not(match);
    if (due.empty() && std::ranges::any_of(match.players.values, is_bot)) due = "bot";
    const bool limited = due.empty() && side && match.players[*side] != 0;
    const bool is_short = limited && was_cut_short(match);
    require(why_not == due || why_not == "voided" || (limited && why_not == "daily-limit") ||
                (is_short && why_not == "too-short"),
            "match ", match.id, " is miscounted");
    if (!limited) continue;
    const PlayerId winner = *match.players[*side];
    over_one_opponent[{winner, day_of(at), *match.players[other(*side)], match.level, match.game->name}].add(
        why_not, "daily-limit");
    if (is_short) short_wins[{winner, day_of(at)}].add(why_not, "too-short");
  }
  for (const auto& [key, wins] : over_one_opponent)
    wins.require_within(limits.wins_per_day, std::get<0>(key), "wins-per-day");
  for (const auto& [key, wins] : short_wins)
    wins.require_within(limits.short_wins_per_day, key.first, "short-wins-per-day");
}

}  // namespace daeguk::sim
