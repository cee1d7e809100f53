#include "server/store/ratings.hpp"

#include <array>

namespace daeguk::store::ratings {
namespace {

using Periods = std::chrono::duration<double, std::chrono::weeks::period>;

rating::Rating before(Connection& db, const Finish& finish, Side side) {
  const match::PlayerId player = finish.players[side];
  const auto played_at =
      db.one<Utc>("SELECT played_at FROM ratings WHERE player = ? AND game = ?", player, finish.game);
  if (!played_at) return {};
  return after_resting(*find(db, player, finish.game), Periods(finish.at - *played_at).count());
}

}  // namespace

std::optional<rating::Rating> find(Connection& db, match::PlayerId player, std::string_view game) {
  Rows row = db.query("SELECT value, deviation, volatility, games FROM ratings WHERE player = ? AND game = ?",
                      player, game);
  if (!row.next()) return std::nullopt;
  return rating::Rating{row.get<double>(0), row.get<double>(1), row.get<double>(2), row.get<std::int64_t>(3)};
}

void add(Connection& db, const Finish& finish) {
  if (finish.players[Side::first] == match::the_ai || finish.players[Side::second] == match::the_ai) return;
  const BySide<rating::Rating> was{{before(db, finish, Side::first), before(db, finish, Side::second)}};
  for (const Side side : both_sides) {
    const std::array games{rating::Encounter{was[other(side)], (finish.outcome(side) + 1) / 2.0}};
    const rating::Rating now = after_playing(was[side], games);
    db.run("REPLACE INTO ratings SELECT id, ?, ?, ?, ?, ?, ?, status = 'active' FROM players WHERE id = ?",
           finish.game, now.value, now.deviation, now.volatility, now.games, finish.at, finish.players[side]);
    db.run("INSERT INTO rating_changes VALUES (?, ?, ?, ?)", finish.match, side, was[side].value, now.value);
  }
}

std::optional<BySide<match::RatingChange>> changes(Connection& db, MatchKey match) {
  std::optional<BySide<match::RatingChange>> found;
  Rows rows =
      db.query("SELECT side, round(before), round(after) FROM rating_changes WHERE match_id = ?", match);
  while (rows.next()) {
    if (!found) found.emplace();
    (*found)[rows.get<Side>(0)] = {rows.get<int>(1), rows.get<int>(2)};
  }
  return found;
}

void take_back(Connection& db, const Finish& finish) {
  for (const Side side : both_sides) {
    db.run(
        "UPDATE ratings SET value = value - after + before, games = games - 1 FROM rating_changes"
        " WHERE match_id = ? AND side = ? AND player = ? AND game = ?",
        finish.match, side, finish.players[side], finish.game);
    db.run("DELETE FROM ratings WHERE player = ? AND games = 0", finish.players[side]);
  }
  db.run("DELETE FROM rating_changes WHERE match_id = ?", finish.match);
}

}  // namespace daeguk::store::ratings
