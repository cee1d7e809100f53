#include "server/store/audit/audit.hpp"

#include "server/store/postgres/import.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/store/sqlite/database_file.hpp"
#include "tests/server/gateway/gateway_fixture.hpp"
#include "tests/server/store/postgres.hpp"

namespace daeguk::test {
namespace {

// Real play, in matches whose keys are 1 to 5: won by five in a row, resigned, resigned against the AI,
// voided, and still in play. Kim is player 1 and Lee 2.
class Books {
 public:
  Books() {
    TestClient& kim = server_.sign_up("kim");
    TestClient& lee = server_.sign_up("lee");
    const auto play = [&](const Json& terms, const std::vector<std::string>& moves) {
      const std::string& id = ids_.emplace_back(server_.start(kim, &lee, terms));
      int turn = 0;
      for (const std::string& text : moves) {
        REQUIRE((turn % 2 == 0 ? kim : lee).code(move(id, turn, text)) == "ok");
        ++turn;
      }
    };
    const Json janggi = Json::object();
    play({{"game", "omok"}, {"side", "black"}}, {"h8", "a1", "h9", "a3", "h10", "a5", "h11", "a7", "h12"});
    play(janggi, {"a4b4", "a7b7"});
    REQUIRE(lee.code(about(ids_.back(), "resign")) == "ok");
    ids_.push_back(server_.start(kim, nullptr, {{"opponent", "ai"}, {"level", "beginner"}}));
    REQUIRE(kim.code(move(ids_.back(), 0, "a4b4")) == "ok");
    server_.answer("a7b7");
    server_.wait(5s);
    REQUIRE(kim.code(about(ids_.back(), "resign")) == "ok");
    play(janggi, {"a4b4", "a7b7"});
    REQUIRE(kim.code(about(ids_.back(), "resign")) == "ok");
    REQUIRE(mentions(server_.admin({"void", ids_.back()}), "voided"));
    play(janggi, {"a4b4"});
  }

  // The problems in a copy that this SQL has damaged, with each match's key in place of its id.
  std::string after(const std::string& damage) {
    const Scratch folder;
    store::back_up(server_.db.folder / "test.db", folder / "copy");
    store::SqliteConnection(folder / "copy", store::Connection::Mode::write)
        .run_script("PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; " + damage);
    return problems_in(folder / "copy");
  }

  std::string problems_in(const std::filesystem::path& path) {
    store::SqliteConnection db = store::open_read_only(path);
    return problems_in(db);
  }

  std::string problems_in(store::Connection& db) {
    std::string found;
    summary =
        store::audit::run(db, server_.db.now, [&](const std::string& problem) { found += problem + '\n'; });
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      for (std::size_t at = 0; (at = found.find(ids_[i])) != std::string::npos;)
        found.replace(at, ids_[i].size(), std::to_string(i + 1));
    }
    return found;
  }

  GatewayFixture& server() { return server_; }

  store::audit::Summary summary;

 private:
  GatewayFixture server_;
  std::vector<std::string> ids_;
};

}  // namespace

TEST_CASE("a database that is being served checks as sound, after a ban and a new time zone too") {
  Books books;
  const auto served = books.server().db.folder / "test.db";
  CHECK(books.problems_in(served).empty());
  CHECK(books.summary.matches == 5);
  CHECK(books.summary.moves == 16);
  CHECK(books.summary.players == 2);
  REQUIRE(mentions(books.server().admin({"ban", "lee"}), "banned"));
  CHECK(books.problems_in(served).empty());
  books.server().db.reopen("America/Lima");
  CHECK(books.problems_in(served).empty());
}

TEST_CASE("a win on the AI's time is sound uncounted, and counted as version 0.1.0 did") {
  Books books;
  const std::string flagged = "UPDATE results SET winner = 0, reason = 'timeout', why_not = ";
  CHECK_FALSE(mentions(books.after(flagged + "NULL WHERE match_id = 3"), "left out"));
  CHECK_FALSE(mentions(books.after(flagged + "'ai-timeout' WHERE match_id = 3"), "left out"));
  CHECK(mentions(books.after(flagged + "'too-short' WHERE match_id = 3"), "left out"));
}

TEST_CASE("the check names each kind of damage") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"DELETE FROM players WHERE id = 2", "a row of seats refers to a row that players lacks"},
      {"DELETE FROM journal WHERE match_id = 2 AND n = 3", "match 2: entry 3 of its journal is missing"},
      {"DELETE FROM journal WHERE match_id = 5", "match 5: entry 0 of its journal is missing"},
      {"UPDATE journal SET kind = 'x' WHERE match_id = 2 AND n = 3",
       "match 2: a stored match has an unknown kind"},
      {"UPDATE matches SET game = 'go' WHERE id = 5", "match 5: a stored match is of an unknown game"},
      {"UPDATE matches SET position = 'x' WHERE id = 5", "match 5: it cannot be set up"},
      {"UPDATE journal SET text = 'a4a6' WHERE text = 'a4b4'",
       R"(match 2: entry 3: the move "a4a6" is illegal)"},
      {"UPDATE journal SET side = 1 WHERE text = 'h8'", R"(match 1: entry 3: the move "h8" is out of turn)"},
      {"UPDATE journal SET kind = 'declined', text = 'draw' WHERE text = 'h8'",
       "match 1: entry 3: it cannot follow"},
      {"UPDATE results SET winner = 1 WHERE match_id = 1", "match 1: the moves end in"},
      {"UPDATE results SET reason = 'checkmate' WHERE match_id = 2",
       R"(match 2: the result, "checkmate", does not)"},
      {"UPDATE journal SET number = 1 WHERE match_id = 5 AND n = 3", "match 5: it has no ending"},
      {"UPDATE results SET why_not = 'helped' WHERE match_id = 3", "match 3: its result is left out"},
      {"UPDATE matches SET opponent = 'self' WHERE id = 2", "match 2: its result should be left out"},
      {"UPDATE matches SET casual = 1 WHERE id = 2",
       "match 2: its result should be left out of the ranking as casual"},
      {"UPDATE results SET why_not = 'too-short' WHERE match_id = 1", "match 1: its result is left out"},
      {"UPDATE results SET why_not = 'ai-timeout' WHERE match_id = 3", "match 3: its result is left out"},
      {"UPDATE results SET short = 1 WHERE match_id = 1", "match 1: its result is marked as a short win"},
      {"DELETE FROM results WHERE match_id = 2", "match 2: a finished match has no result"},
      {"INSERT INTO results VALUES (5, 0, 'resign', NULL, '', 0, 0, NULL)", "match 5: it has a result, but"},
      {"UPDATE results SET ended_at = 1 WHERE match_id = 4", "match 4: its result and its journal differ"},
      {"DELETE FROM rating_changes WHERE match_id = 2", "match 2: it counts, but was not rated"},
      {"DELETE FROM live", "match 5: it is unfinished, but not listed"},
      {"INSERT INTO live (match_id, wake_at) VALUES (2, 0)", "match 2: it is over, but listed"},
      {"UPDATE live SET wake_at = 1", "match 5: a clock or the AI is at work"},
      {"UPDATE seats SET status = 'live'", "match 1: its seats differ"},
      {"UPDATE seats SET side = 1 - side WHERE match_id = 5", "match 5: its seats differ"},
      {"DELETE FROM seats WHERE match_id = 5 AND side = 1", "match 5: its seats differ"},
      {"DELETE FROM tallies WHERE match_id = 3", R"("kim": their tally is missing or wrong for match 3)"},
      {"UPDATE tallies SET outcome = 0 WHERE match_id = 2",
       R"("lee": their tally is missing or wrong for match 2)"},
      {"UPDATE tallies SET outcome = 1 WHERE match_id = 4", "no result that counts, for match 4"},
      {"UPDATE standings SET wins = 7 WHERE period = 'week'",
       "add up to 1-1-0, not 7-1-0, in the ranking janggi/all/week"},
      {"DELETE FROM standings WHERE opponent = 'ai:beginner'",
       "not 0-0-0, in the ranking janggi/ai:beginner/all"},
      {"INSERT INTO standings VALUES ('all', 0, 'omok', 'ai', 2, 1, 0, 0)",
       R"("lee": they should not be in)"},
      {"DELETE FROM rungs WHERE wins = 1", "the ranking janggi/all/all miscounts its players"},
      {"UPDATE players SET status = 'banned' WHERE id = 1", R"("kim": they should not be in)"},
      {"UPDATE ratings SET games = 2", R"("kim": their rating disagrees with their results in omok)"},
      {"DELETE FROM ratings WHERE player = 2", R"("lee": they have no rating in janggi)"},
  };
  Books books;
  for (const auto& [damage, complaint] : cases) {
    const std::string found = books.after(damage);
    const std::string context = damage + " gave:\n" += found;
    CHECK_MESSAGE(mentions(found, complaint), context);
    CHECK(books.summary.problems == std::ranges::count(found, '\n'));
  }
}

TEST_CASE("a file copied into PostgreSQL checks as sound there, and damage to the copy is named") {
  Books books;
  const Scratch folder;
  store::back_up(books.server().db.folder / "test.db", folder / "copy");
  const store::postgres::Url url(Postgres::running().empty_database());
  store::postgres::import_sqlite(folder / "copy", url, [](auto /*table*/, auto /*rows*/) {});
  CHECK(books.problems_in(*store::postgres::open_read_only(url)).empty());
  CHECK(books.summary.moves == 16);

  store::postgres::PostgresConnection(url, store::Connection::Mode::write)
      .pipeline()
      .run_script(
          "UPDATE journal SET text = 'a4a6' WHERE match_id = 2 AND n = 3; DELETE FROM rungs WHERE wins = 0;"
          "UPDATE tallies SET outcome = 1 WHERE match_id = 4; DELETE FROM ratings WHERE player = 2");
  const std::string found = books.problems_in(*store::postgres::open_read_only(url));
  for (const char* complaint : {R"(match 2: entry 3: the move "a4a6" is illegal)", "miscounts its players",
                                "no result that counts, for match 4", "they have no rating in janggi"})
    CHECK_MESSAGE(mentions(found, complaint), found);
}

TEST_CASE("the check does not judge moves made under another version of the rules") {
  Books books;
  CHECK(books
            .after("UPDATE journal SET text = 'a4a6' WHERE match_id = 2 AND n = 3;"
                   "UPDATE matches SET rules_version = 0 WHERE id = 2")
            .empty());
  CHECK(books.summary.unjudged == 1);
  CHECK_THROWS_WITH(books.after("PRAGMA user_version = 1"), doctest::Contains("older version"));
}

TEST_CASE("a ruined page is a problem, and the check goes on past it") {
  Books books;
  const Scratch folder;
  store::back_up(books.server().db.folder / "test.db", folder / "copy");
  const std::int64_t page = store::open_read_only(folder / "copy")
                                .count("SELECT rootpage FROM sqlite_schema WHERE name = 'journal'");
  const std::string found = books.problems_in(
      folder.write("copy", folder.read("copy").replace((page - 1) * 4096, 4096, 4096, 'x')));
  CHECK(mentions(found, "the file"));
  CHECK(mentions(found, "match 5 cannot be read"));
}

}  // namespace daeguk::test
