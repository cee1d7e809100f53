#include "server/store/study/puzzle_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "server/core/text.hpp"
#include "server/identity/secrets.hpp"
#include "server/library/canonical_position.hpp"
#include "server/store/sql/players.hpp"
#include "server/store/sql/ratings.hpp"

namespace daeguk::store::puzzle_rows {
namespace {

using match::PlayerId;

constexpr std::size_t id_digits = 12;
constexpr double first_deviation = 250;  // Of the miner's guess.

RatedPuzzle read_puzzle(const Rows& row) {
  const auto text = [&](int column) { return row.get<std::string>(column); };
  const std::string solution = text(8);
  const std::vector<std::string_view> moves = split(solution, ' ');
  return {text(4),
          {.game = rules::find_game(text(5)),
           .rules = text(6),
           .position = text(7),
           .solution = {moves.begin(), moves.end()},
           .theme = text(9)},
          *ratings::read(row)};
}

rating::Rating solver_rating(Connection& db, PlayerId player, std::string_view game, Utc now) {
  Rows row = db.query(
      "SELECT value, deviation, volatility, games, played_at FROM puzzle_ratings WHERE player = ? AND game = "
      "?",
      player, game);
  return row.next() ? ratings::read_rested(row, now) : rating::Rating{};
}

std::optional<RatedAttempt> earlier_attempt(Connection& db, PlayerId player, const std::string& puzzle) {
  Rows row = db.query(
      "SELECT solved, rating_before, rating_after FROM puzzle_attempts WHERE player = ? AND puzzle = ?",
      player, puzzle);
  if (!row.next()) return std::nullopt;
  return RatedAttempt{row.get<int>(0) != 0, row.get<double>(1), row.get<double>(2), false};
}

}  // namespace

std::string id_of(const engine::puzzles::Puzzle& puzzle) {
  return identity::digest(std::to_string(library::CanonicalPosition(*puzzle.game, puzzle.position).key()))
      .substr(0, id_digits);
}

void add(Connection& db, std::span<const engine::puzzles::Puzzle> puzzles) {
  for (const engine::puzzles::Puzzle& puzzle : puzzles) {
    std::string solution;
    for (const std::string& move : puzzle.solution) (solution += solution.empty() ? "" : " ") += move;
    db.run("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING", id_of(puzzle),
           puzzle.game->name, puzzle.rules, puzzle.position, solution, puzzle.theme,
           static_cast<double>(puzzle.rating), first_deviation, rating::Rating{}.volatility);
  }
}

Expected<RatedPuzzle> find(Connection& db, const std::string& id) {
  if (identity::could_be_digest(id)) {
    Rows row = db.query(
        "SELECT value, deviation, volatility, games, code, game, rules, position, solution, theme FROM "
        "puzzles WHERE code = ?",
        id);
    if (row.next()) return read_puzzle(row);
  }
  return Refusal{Code::not_found, "there is no puzzle " + in_quotes(id)};
}

Expected<PuzzleList> list(Connection& db, const PuzzleQuery& query) {
  PuzzleList found;
  PlayerId solver = 0;
  if (query.token_hash) {
    const auto player = players::sign_in(db, *query.token_hash, query.now);
    if (!player) return player.error();
    solver = player->id;
    found.solver = solver_rating(db, solver, query.game, query.now);
  }
  const double near =
      query.rating ? static_cast<double>(*query.rating) : found.solver.value_or(rating::Rating{}).value;
  constexpr std::array<Sql, 2> on_either_side{
      "SELECT value, deviation, volatility, games, code, game, rules, position, solution, theme FROM puzzles"
      " WHERE game = ?1 AND value >= ?2 AND theme = coalesce(?3, theme)"
      " AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE player = ?4 AND puzzle = code) ORDER BY value "
      "LIMIT ?5",
      "SELECT value, deviation, volatility, games, code, game, rules, position, solution, theme FROM puzzles"
      " WHERE game = ?1 AND value < ?2 AND theme = coalesce(?3, theme)"
      " AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE player = ?4 AND puzzle = code) ORDER BY value "
      "DESC LIMIT ?5"};
  for (const Sql sql : on_either_side) {
    for (Rows rows = db.query(sql, query.game, near, query.theme, solver, query.limit); rows.next();)
      found.puzzles.push_back(read_puzzle(rows));
  }
  std::ranges::sort(found.puzzles, {},
                    [near](const RatedPuzzle& each) { return std::abs(each.rating.value - near); });
  found.puzzles.resize(std::min(found.puzzles.size(), static_cast<std::size_t>(query.limit)));
  return found;
}

Expected<RatedAttempt> rate(Connection& db, const PuzzleAttempt& attempt) {
  const auto player = players::sign_in(db, attempt.token_hash, attempt.at);
  const auto puzzle = player ? find(db, attempt.puzzle) : player.error();
  if (!puzzle) return puzzle.error();
  if (const auto earlier = earlier_attempt(db, player->id, attempt.puzzle)) return *earlier;

  const std::string_view game = puzzle->puzzle.game->name;
  const double score = attempt.solved ? 1 : 0;
  const rating::Rating before = solver_rating(db, player->id, game, attempt.at);
  const rating::Rating solver = after_playing(before, std::array{rating::Encounter{puzzle->rating, score}});
  const rating::Rating rated =
      after_playing(puzzle->rating, std::array{rating::Encounter{before, 1 - score}});
  db.run("INSERT INTO puzzle_attempts VALUES (?, ?, ?, ?, ?)", player->id, attempt.puzzle,
         attempt.solved ? 1 : 0, before.value, solver.value);
  db.run(
      "INSERT INTO puzzle_ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (player, game)"
      " DO UPDATE SET (value, deviation, volatility, games, played_at) = (?3, ?4, ?5, ?6, ?7)",
      player->id, game, solver.value, solver.deviation, solver.volatility, solver.games, attempt.at);
  db.run("UPDATE puzzles SET (value, deviation, volatility, games) = (?, ?, ?, ?) WHERE code = ?",
         rated.value, rated.deviation, rated.volatility, rated.games, attempt.puzzle);
  players::keep_for_good(db, player->id);
  return RatedAttempt{attempt.solved, before.value, solver.value, true};
}

}  // namespace daeguk::store::puzzle_rows
