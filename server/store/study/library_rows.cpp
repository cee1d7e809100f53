#include "server/store/study/library_rows.hpp"

#include <map>

#include "server/store/study/counters.hpp"
#include "server/store/study/posting_rows.hpp"

namespace daeguk::store::library_rows {
namespace {

using library::GameId;

std::string counter_of(std::string_view game) { return "library games of " + std::string(game); }

void insert(Connection& db, GameId id, std::int64_t revision, const library::IndexedGame& game) {
  const library::CatalogueEntry& entry = game.entry;
  db.run("INSERT INTO library_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, game.digest, revision,
         entry.game, entry.players[Side::first], entry.players[Side::second], entry.event, entry.date,
         entry.opening, entry.commented ? 1 : 0);
  db.run("INSERT INTO library_records VALUES (?, ?, ?, ?)", id, game.plies, game.headers, game.lines);
}

void take_comments(Connection& db, GameId id, std::int64_t revision, const library::IndexedGame& copy) {
  db.run("UPDATE library_games SET revision = ?, commented = 1 WHERE id = ?", revision, id);
  db.run("UPDATE library_records SET lines = ? WHERE id = ?", copy.lines, id);
}

struct Copy {
  GameId id;
  bool commented;
};

std::optional<Copy> find_copy(Connection& db, std::int64_t digest) {
  Rows row = db.query("SELECT id, commented FROM library_games WHERE digest = ?", digest);
  return row.next() ? std::optional(Copy{row.get<GameId>(0), row.get<int>(1) != 0}) : std::nullopt;
}

}  // namespace

std::int64_t add(Connection& db, std::span<const library::IndexedGame> games) {
  const std::int64_t revision = counters::add(db, "library revision", 1);
  const GameId before = db.count("SELECT max(id) FROM library_games");
  GameId last = before;
  library::PostingLists lists;
  std::map<std::string_view, std::int64_t> added;
  for (const library::IndexedGame& game : games) {
    if (const auto copy = find_copy(db, game.digest)) {
      if (game.entry.commented && !copy->commented) take_comments(db, copy->id, revision, game);
      continue;
    }
    insert(db, ++last, revision, game);
    add_postings(lists, last, game.outcome, game.visits);
    ++added[game.entry.game];
  }
  posting_rows::append(db, GameSource::library, lists);
  for (const auto& [game, more] : added) counters::add(db, counter_of(game), more);
  return last - before;
}

std::int64_t count(Connection& db, std::string_view game) { return counters::get(db, counter_of(game)); }

std::string summary(Connection& db, GameId id) {
  Rows row = db.query(
      "SELECT headers, opening, plies, commented FROM library_games JOIN library_records USING (id) WHERE id "
      "= ?",
      id);
  if (!row.next()) throw std::runtime_error("the library's index names a game that it lacks");
  return library::summary_of(row.get<std::string>(0), row.get<std::string>(1), row.get<std::int64_t>(2),
                             row.get<int>(3) != 0);
}

std::optional<std::string> record(Connection& db, GameId id) {
  return db.one<std::string>("SELECT '{' || headers || ',' || lines || '}' FROM library_records WHERE id = ?",
                             id);
}

std::int64_t refresh(Connection& db, library::Catalogue& catalogue, std::int64_t revision) {
  Rows rows = db.query(
      "SELECT id, revision, game, first, second, event, date, opening, commented FROM library_games WHERE "
      "revision > ?",
      revision);
  const auto text = [&](int column) { return rows.get<std::string>(column); };
  while (rows.next()) {
    catalogue.put(rows.get<GameId>(0),
                  {text(2), {{text(3), text(4)}}, text(5), text(6), text(7), rows.get<int>(8) != 0});
    revision = std::max(revision, rows.get<std::int64_t>(1));
  }
  return revision;
}

}  // namespace daeguk::store::library_rows
