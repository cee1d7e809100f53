#include "server/suspects/scan.hpp"

#include <algorithm>

#include "server/analysis/game_line.hpp"
#include "server/store/sql/matches.hpp"
#include "server/suspects/thresholds.hpp"
#include "server/suspects/win_rows.hpp"

namespace daeguk::suspects {
namespace {

std::vector<Win> latest_long_games(std::vector<Win> wins) {
  std::erase_if(wins, [](const Win& win) {
    return !win.counted || win.game != thresholds::engine_game || win.plies < thresholds::long_game_plies;
  });
  wins.resize(std::min(wins.size(), thresholds::most_engine_games));
  return wins;
}

// A match that does not replay has no moves to compare. `daeguk check` reports it.
Agreement agreement_in(store::Connection& db, const Win& win) {
  const Limits limits;
  const auto stored = store::matches::load(db, win.match);
  const auto played =
      stored ? match::Match::replay(stored->terms, stored->journal, limits, {}) : stored.error();
  const auto line = played ? analysis::line_of(*played) : played.error();
  return line ? engine_agreement(*line, win.side) : Agreement{};
}

// The games are judged together: one game has too few moves to tell much.
std::vector<ComparedWin> wins_like_the_engine(store::Connection& db, std::span<const Win> games) {
  std::vector<ComparedWin> compared;
  Agreement in_all;
  for (const Win& win : games)
    in_all += compared.emplace_back(ComparedWin{win.match, agreement_in(db, win)}).agreement;
  if (!is_beyond_people(in_all)) compared.clear();
  return compared;
}

bool is_flagged(const Suspect& player) {
  return !player.one_sided.empty() || !player.overlapping.empty() || !player.fast.empty() ||
         !player.like_the_engine.empty();
}

}  // namespace

Summary scan(store::Connection& db, Utc since, const std::function<void(const Suspect&)>& report,
             const std::function<void(const Summary&)>& progress) {
  const Winners winners = read_winners(db, since);
  Summary summary{.winners = winners.total};
  std::size_t engine_games_left = thresholds::most_engine_games_in_all;
  for (const auto& [id, nickname] : winners.leading) {
    progress(summary);
    const std::vector<Win> wins = read_wins(db, id, since);
    Suspect player{.nickname = nickname,
                   .wins = std::ssize(wins),
                   .counted_wins = std::ranges::count_if(wins, &Win::counted),
                   .one_sided = one_sided_opponents(wins),
                   .overlapping = overlapping_wins(wins),
                   .fast = fast_wins(wins)};
    if (const std::vector<Win> games = latest_long_games(wins); games.size() <= engine_games_left) {
      engine_games_left -= games.size();
      player.like_the_engine = wins_like_the_engine(db, games);
    } else {
      ++summary.not_compared;
    }
    ++summary.examined;
    if (!is_flagged(player)) continue;
    ++summary.suspects;
    report(player);
  }
  return summary;
}

}  // namespace daeguk::suspects
