#include "server/store/sql/level_ratings.hpp"

#include "server/store/sql/ratings.hpp"

namespace daeguk::store::level_ratings {
namespace {

constexpr std::int64_t matches_rated = 500;  // So that a rating follows a level that a release has changed.

// A win with help does not count, so a loss with help would flatter the level.
bool was_helped(Connection& db, MatchKey match) {
  return db.count("SELECT count(*) FROM journal WHERE match_id = ? AND kind IN ('hinted', 'rewound')",
                  match) > 0;
}

std::vector<rating::Encounter> latest_encounters(Connection& db, const LevelRating& level) {
  std::vector<rating::Encounter> encounters;
  Rows rows = db.query(
      "SELECT value, deviation, outcome FROM level_results JOIN players ON id = player JOIN results USING "
      "(match_id)"
      " WHERE game = ? AND level = ? AND why_not IS NULL AND status != 'banned' ORDER BY match_id DESC LIMIT "
      "?",
      level.game, level.level, matches_rated);
  while (rows.next())
    encounters.push_back({{rows.get<double>(0), rows.get<double>(1)}, (rows.get<int>(2) + 1) / 2.0});
  return encounters;
}

}  // namespace

void add(Connection& db, const MatchResult& result) {
  const Side level = result.players[Side::first] == match::the_ai ? Side::first : Side::second;
  if (result.players[level] != match::the_ai) return;
  const auto person = ratings::find(db, result.players[other(level)], result.game);
  if (!person || was_helped(db, result.match)) return;
  db.run("INSERT INTO level_results VALUES (?, ?, ?, ?, ?, ?, ?)", result.match, result.game, result.level,
         result.players[other(level)], person->value, person->deviation, result.outcome(level));
}

std::vector<LevelRating> all(Connection& db) {
  std::vector<LevelRating> levels;
  for (Rows rows = db.query("SELECT DISTINCT game, level FROM level_results"); rows.next();)
    levels.push_back({rows.get<std::string>(0), rows.get<std::string>(1)});
  for (LevelRating& level : levels) level.rating = rating::performance(latest_encounters(db, level));
  std::erase_if(levels, [](const LevelRating& level) { return level.rating.games == 0; });
  return levels;
}

}  // namespace daeguk::store::level_ratings
