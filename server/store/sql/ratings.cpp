#include "server/store/sql/ratings.hpp"

#include <array>
#include <cmath>

namespace daeguk::store::ratings {
namespace {

BySide<rating::Rating> before(Connection& db, const MatchResult& result) {
  BySide<rating::Rating> found;
  Rows rows = db.query(
      "SELECT value, deviation, volatility, games, played_at, player FROM ratings"
      " WHERE player IN (?, ?) AND game = ?",
      result.players[Side::first], result.players[Side::second], result.game);
  while (rows.next()) {
    const Side side =
        rows.get<match::PlayerId>(5) == result.players[Side::first] ? Side::first : Side::second;
    found[side] = read_rested(rows, result.at);
  }
  return found;
}

void queue_for_explorer(Connection& db, MatchKey match) {
  db.run("INSERT INTO unindexed_matches VALUES (?) ON CONFLICT DO NOTHING", match);
}

}  // namespace

std::optional<rating::Rating> read(const Rows& row) {
  const auto value = row.get<std::optional<double>>(0);
  if (!value) return std::nullopt;
  return rating::Rating{*value, row.get<double>(1), row.get<double>(2), row.get<std::int64_t>(3)};
}

rating::Rating read_rested(const Rows& row, Utc now) {
  using Periods = std::chrono::duration<double, std::chrono::weeks::period>;
  return after_resting(*read(row), Periods(now - row.get<Utc>(4)).count());
}

std::optional<rating::Rating> find(Connection& db, match::PlayerId player, std::string_view game) {
  Rows row = db.query("SELECT value, deviation, volatility, games FROM ratings WHERE player = ? AND game = ?",
                      player, game);
  return row.next() ? read(row) : std::nullopt;
}

void add(Connection& db, const MatchResult& result) {
  if (result.players[Side::first] == match::the_ai || result.players[Side::second] == match::the_ai) return;
  const BySide<rating::Rating> was = before(db, result);
  for (const Side side : both_sides) {
    const std::array games{rating::Encounter{was[other(side)], (result.outcome(side) + 1) / 2.0}};
    const rating::Rating now = after_playing(was[side], games);
    db.run(
        "INSERT INTO ratings SELECT id, ?1, ?2, ?3, ?4, ?5, ?6, CAST(status = 'active' AS INTEGER)"
        " FROM players WHERE id = ?7 ON CONFLICT (player, game)"
        " DO UPDATE SET (value, deviation, volatility, games, played_at) = (?2, ?3, ?4, ?5, ?6)",
        result.game, now.value, now.deviation, now.volatility, now.games, result.at, result.players[side]);
    db.run("INSERT INTO rating_changes VALUES (?, ?, ?, ?)", result.match, side, was[side].value, now.value);
  }
  queue_for_explorer(db, result.match);
}

std::optional<BySide<match::RatingChange>> changes(Connection& db, MatchKey match) {
  std::optional<BySide<match::RatingChange>> found;
  Rows rows = db.query("SELECT side, before, after FROM rating_changes WHERE match_id = ?", match);
  const auto rounded = [&](int column) { return static_cast<int>(std::lround(rows.get<double>(column))); };
  while (rows.next()) {
    if (!found) found.emplace();
    (*found)[rows.get<Side>(0)] = {rounded(1), rounded(2)};
  }
  return found;
}

void take_back(Connection& db, const MatchResult& result) {
  for (const Side side : both_sides) {
    db.run(
        "UPDATE ratings SET value = value - after + before, games = games - 1 FROM rating_changes"
        " WHERE match_id = ? AND side = ? AND player = ? AND game = ?",
        result.match, side, result.players[side], result.game);
    db.run("DELETE FROM ratings WHERE player = ? AND games = 0", result.players[side]);
  }
  if (changes(db, result.match)) queue_for_explorer(db, result.match);
  db.run("DELETE FROM rating_changes WHERE match_id = ?", result.match);
}

}  // namespace daeguk::store::ratings
