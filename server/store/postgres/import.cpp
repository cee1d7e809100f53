#include "server/store/postgres/import.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/database_file.hpp"

namespace daeguk::store::postgres {
namespace {

struct Table {
  std::string_view name;
  Sql select;  // For both databases.
  Sql insert;

  int columns() const { return static_cast<int>(std::ranges::count(std::string_view(insert.text), '?')); }
};

// Each comes after those that it refers to.
constexpr std::array<Table, 28> tables{{
    {"settings", "SELECT * FROM settings ORDER BY name", "INSERT INTO settings VALUES (?, ?)"},
    {"players", "SELECT * FROM players ORDER BY id",
     "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"tokens", "SELECT * FROM tokens ORDER BY id", "INSERT INTO tokens VALUES (?, ?, ?)"},
    // By name, since PostgreSQL's table has a column of its own among these.
    {"matches",
     "SELECT id, code, game, rules, rules_version, opponent, level, position, handicap, public, main_ms,"
     " increment_ms, byoyomi_ms, periods, created_at, casual, exclusive, reference, request_digest,"
     " days, tournament, round, board"
     " FROM matches ORDER BY id",
     "INSERT INTO matches (id, code, game, rules, rules_version, opponent, level, position, handicap, "
     "public, main_ms,"
     " increment_ms, byoyomi_ms, periods, created_at, casual, exclusive, reference, request_digest,"
     " days, tournament, round, board)"
     " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"journal", "SELECT * FROM journal ORDER BY match_id, n",
     "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"results", "SELECT * FROM results ORDER BY match_id",
     "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"},
    {"live", "SELECT * FROM live ORDER BY match_id", "INSERT INTO live VALUES (?, ?, ?, ?, ?)"},
    {"seats", "SELECT * FROM seats ORDER BY match_id, player", "INSERT INTO seats VALUES (?, ?, ?, ?)"},
    {"tallies", "SELECT * FROM tallies ORDER BY player, ended_at, match_id",
     "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?)"},
    {"standings", "SELECT * FROM standings ORDER BY period, since, game, opponent, player",
     "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"},
    {"rungs", "SELECT * FROM rungs ORDER BY period, since, game, opponent, wins",
     "INSERT INTO rungs VALUES (?, ?, ?, ?, ?, ?)"},
    {"ratings", "SELECT * FROM ratings ORDER BY player, game",
     "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"},
    {"rating_changes", "SELECT * FROM rating_changes ORDER BY match_id, side",
     "INSERT INTO rating_changes VALUES (?, ?, ?, ?)"},
    {"level_results", "SELECT * FROM level_results ORDER BY match_id",
     "INSERT INTO level_results VALUES (?, ?, ?, ?, ?, ?, ?)"},
    {"admin_log", "SELECT * FROM admin_log ORDER BY id", "INSERT INTO admin_log VALUES (?, ?, ?, ?)"},
    {"results_feed", "SELECT * FROM results_feed ORDER BY id",
     "INSERT INTO results_feed VALUES (?, ?, ?, ?, ?)"},
    {"tournaments", "SELECT * FROM tournaments ORDER BY code",
     "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"tournament_journal", "SELECT * FROM tournament_journal ORDER BY tournament, n",
     "INSERT INTO tournament_journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"entrants", "SELECT * FROM entrants ORDER BY tournament, player",
     "INSERT INTO entrants VALUES (?, ?, ?)"},
    {"counters", "SELECT * FROM counters ORDER BY name", "INSERT INTO counters VALUES (?, ?)"},
    {"library_games", "SELECT * FROM library_games ORDER BY id",
     "INSERT INTO library_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"library_records", "SELECT * FROM library_records ORDER BY id",
     "INSERT INTO library_records VALUES (?, ?, ?, ?)"},
    {"posting_lists", "SELECT * FROM posting_lists ORDER BY source, bucket, segment",
     "INSERT INTO posting_lists VALUES (?, ?, ?, ?)"},
    {"unindexed_matches", "SELECT * FROM unindexed_matches ORDER BY match_id",
     "INSERT INTO unindexed_matches VALUES (?)"},
    {"studies", "SELECT * FROM studies ORDER BY code", "INSERT INTO studies VALUES (?, ?, ?)"},
    {"puzzles", "SELECT * FROM puzzles ORDER BY code",
     "INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    {"puzzle_ratings", "SELECT * FROM puzzle_ratings ORDER BY player, game",
     "INSERT INTO puzzle_ratings VALUES (?, ?, ?, ?, ?, ?, ?)"},
    {"puzzle_attempts", "SELECT * FROM puzzle_attempts ORDER BY player, puzzle",
     "INSERT INTO puzzle_attempts VALUES (?, ?, ?, ?, ?)"},
}};

// So that a table or a column that a later migration adds cannot be left behind unnoticed.
void require_known_tables(Connection& from) {
  Rows rows =
      from.query("SELECT name, ncol FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
  while (rows.next()) {
    const auto name = rows.get<std::string>(0);
    const auto* table = std::ranges::find(tables, name, &Table::name);
    if (table == tables.end() || table->columns() != rows.get<int>(1))
      throw std::runtime_error("the file's table " + name + " is not one that this version can copy");
  }
}

void require_vacant(PostgresConnection& to) {
  if (is_being_served(to)) throw std::runtime_error("a server is running on the PostgreSQL database");
  if (to.count("SELECT EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM matches)") == 1)
    throw std::runtime_error("the PostgreSQL database already has players or matches");
  if (to.count("SELECT EXISTS (SELECT FROM library_games) OR EXISTS (SELECT FROM studies)") == 1)
    throw std::runtime_error("the PostgreSQL database already has a library or shared studies");
}

void copy_rows(Connection& from, PostgresConnection& to, const Table& table) {
  std::vector<Value> values(table.columns());
  for (Rows rows = from.query(table.select); rows.next();) {
    for (int column = 0; Value & value : values) value = rows.at(column++);
    to.pipeline().send(table.insert, values);
  }
  to.pipeline().sync();
}

// Returns the number of rows. The copy is read a page at a time, since libpq holds a whole answer in memory.
std::int64_t compare_rows(Connection& from, PostgresConnection& to, const Table& table) {
  const int columns = table.columns();
  Rows original = from.query(table.select);
  std::int64_t count = 0;
  const auto differ = [&] {
    return std::runtime_error("the copy differs at row " + std::to_string(count + 1));
  };
  to.pipeline().send_unprepared(std::string("DECLARE copied CURSOR FOR ") + table.select.text);
  for (std::int64_t before = -1; std::exchange(before, count) != count;) {
    for (Rows copy = to.query_unprepared("FETCH 10000 FROM copied"); copy.next(); ++count) {
      if (!original.next()) throw differ();
      for (int column = 0; column < columns; ++column) {
        if (copy.at(column) != original.at(column)) throw differ();
      }
    }
  }
  if (original.next()) throw differ();
  to.pipeline().send_unprepared("CLOSE copied");
  return count;
}

// A player's id is never used again, even if the player has lapsed.
void continue_ids(Connection& from, Connection& to) {
  const auto go_on = [&](std::string_view table, std::int64_t last) {
    to.run("SELECT setval(pg_get_serial_sequence(?, 'id'), ?, false)", table, last + 1);
  };
  go_on("players", from.count("SELECT seq FROM sqlite_sequence WHERE name = 'players'"));
  go_on("tokens", from.count("SELECT max(id) FROM tokens"));
  go_on("matches", from.count("SELECT max(id) FROM matches"));
  go_on("admin_log", from.count("SELECT max(id) FROM admin_log"));
  go_on("results_feed", from.count("SELECT max(id) FROM results_feed"));
}

void copy_all(Connection& from, PostgresConnection& to, const TableDone& verified) {
  update_schema(to);
  require_vacant(to);
  to.set_fencing_token(0);
  to.pipeline().run_script("DELETE FROM settings; DELETE FROM counters; DELETE FROM puzzles");
  // No server owns these matches, and the rungs are copied like the rest.
  to.pipeline().run_script(
      "ALTER TABLE journal DISABLE TRIGGER USER; ALTER TABLE standings DISABLE TRIGGER USER");
  for (const Table& table : tables) {
    try {
      copy_rows(from, to, table);
      verified(table.name, compare_rows(from, to, table));
    } catch (const std::exception& error) {
      throw std::runtime_error("in the table " + std::string(table.name) + ", " + error.what());
    }
  }
  to.pipeline().run_script(
      "ALTER TABLE journal ENABLE TRIGGER USER; ALTER TABLE standings ENABLE TRIGGER USER");
  continue_ids(from, to);
  to.pipeline().run_script("ANALYZE " + listed(tables, &Table::name));
}

}  // namespace

void import_sqlite(const std::filesystem::path& file, const Url& url, const TableDone& verified) try {
  if (!std::filesystem::is_regular_file(file)) throw std::runtime_error("there is no such file");
  const FileLock lock(file);  // A server would go on acknowledging moves that the copy lacks.
  SqliteConnection from = store::open_read_only(file);
  require_up_to_date(from);
  require_known_tables(from);
  PostgresConnection to(url, Connection::Mode::write);
  to.transaction([&] { copy_all(from, to, verified); });
} catch (const CommitUnknown& error) {
  throw std::runtime_error("the copy in " + url.shown() +
                           " is either whole or absent, since its commit was not " +
                           "answered: " + error.what());
} catch (const std::exception& error) {
  throw std::runtime_error("nothing was copied from " + file.string() + " to " + url.shown() + ": " +
                           error.what());
}

}  // namespace daeguk::store::postgres
