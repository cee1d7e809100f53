// What only PostgreSQL has, short of several servers: its URL, its connection, its schema and the copy into
// it.
#include "tests/server/store/postgres.hpp"

#include <array>

#include "server/store/postgres/import.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sqlite/sqlite_connection.hpp"
#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {
namespace {

using store::postgres::PostgresConnection;
using store::postgres::Url;

std::string failure_of(const std::function<void()>& work) {
  try {
    work();
    return "none";
  } catch (const std::exception& error) {
    return error.what();
  }
}

PostgresConnection session_at(const std::string& url) { return {Url(url), store::Connection::Mode::write}; }

std::string importing(const StoreFixture& from, const std::string& url) {
  return failure_of([&] {
    store::postgres::import_sqlite(from.folder / "test.db", Url(url), [](auto /*table*/, auto /*rows*/) {});
  });
}

}  // namespace

TEST_CASE("no part of a password is shown, however its URL is written") {
  CHECK(Url("postgres://kim:hunter2@db:5433/games?sslmode=require").shown() ==
        "postgresql://kim@db:5433/games");
  CHECK(Url("postgresql:///games?password=hunter2").shown() == "postgresql:///games");
  for (const char* flawed : {"postgresql://kim:a@hunter2@db/games", "postgresql://kim:1/hunter2@db/games",
                             "postgresql://kim:hunter2", "postgresql://kim:hunter2%zz@db/games",
                             "postgresql://db/games?password=a&hunter2", "postgresql://db?password=a@hunter2",
                             "postgre://kim:hunter2@db/games", "host=db password=hunter2"}) {
    CHECK(Url::is_meant(flawed));
    const std::string message = failure_of([&] { Url{flawed}; });
    CHECK_MESSAGE((mentions(message, "the database's URL") && !mentions(message, "hunter2")), message);
  }
  CHECK(!Url::is_meant("data/postgresql.db"));
}

TEST_CASE("values reach PostgreSQL and come back as they were, or are refused whole") {
  PostgresConnection db = session_at(Postgres::running().empty_database());
  const std::string text = "'); -- ? $1 \\ 초보";
  CHECK(db.one<std::string>("SELECT ?", text) == text);
  CHECK(db.one<std::string>("SELECT ?", std::string_view()) == "");
  CHECK(db.one<double>("SELECT ?1", 0.1 + 0.2) == 0.1 + 0.2);
  CHECK(db.one<std::int64_t>("SELECT ?2 - ?1", 1, INT64_MAX) == INT64_MAX - 1);
  CHECK(mentions(failure_of([&] { db.one<std::string>("SELECT ?", std::string("a\0b", 3)); }), "0x00"));
}

TEST_CASE("a session whose prepared statements are another's names the pooler as the cause") {
  PostgresConnection db = session_at(Postgres::running().empty_database());
  const auto query = [&] { return failure_of([&] { db.count("SELECT 1"); }); };
  SUBCASE("one that has lost its own") {
    REQUIRE(query() == "none");
    db.pipeline().run_script("DEALLOCATE ALL");
  }
  SUBCASE("one that has the next name already") {
    db.pipeline().run_script("DEALLOCATE ALL");
    for (int name = 1; name < 10; ++name)
      db.pipeline().run_script("PREPARE \"" + std::to_string(name) + "\" AS SELECT 2");
  }
  CHECK(mentions(query(), "a pooler in transaction mode, such as PgBouncer"));
}

TEST_CASE("a failure anywhere in a pipeline stores none of it, and spoils no later transaction") {
  PostgresConnection db = session_at(Postgres::running().empty_database());
  db.pipeline().run_script("CREATE TABLE t (x integer PRIMARY KEY)");
  const auto insert = [&](int last) {
    return failure_of([&] {
      db.transaction([&] {
        for (int x = 1; x <= 5000; ++x) db.run("INSERT INTO t VALUES (?)", x);
        db.run("INSERT INTO t VALUES (?)", last);
        db.run("DELETE FROM t WHERE x = 1");  // Skipped the first time, before it was ever prepared.
      });
    });
  };
  CHECK(mentions(insert(7), "duplicate key"));
  CHECK(db.count("SELECT count(*) FROM t") == 0);
  CHECK(insert(0) == "none");
  CHECK(db.count("SELECT count(*) FROM t") == 5000);
}

TEST_CASE(
    "a commit is unknown only if its connection is lost during it, and the connection comes back by itself") {
  const std::string url = Postgres::running().empty_database();
  PostgresConnection db(Url(url), store::Connection::Mode::write, {"victim", 1h});
  PostgresConnection other = session_at(url);
  const auto cut = [&] {
    other.count(
        "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = 'victim'");
  };
  cut();
  CHECK_NOTHROW(db.transaction([] {}));
  const auto cut_within = [&](bool then_read) {
    db.transaction([&] {
      db.count("SELECT 1");
      cut();
      if (then_read) db.count("SELECT 1");
    });
  };
  CHECK_THROWS_AS(cut_within(false), store::CommitUnknown);
  try {
    cut_within(true);
    FAIL("the read went through");
  } catch (const store::StorageError& error) {
    CHECK(dynamic_cast<const store::CommitUnknown*>(&error) == nullptr);
  }
  CHECK_NOTHROW(db.transaction([] {}));
}

TEST_CASE("a session gives up on a silent server, and commits to disk whatever the default") {
  const std::string url = Postgres::running().empty_database() + "?options=-csynchronous_commit%3Doff";
  CHECK(session_at(url).one<std::string>("SHOW synchronous_commit") == "on");
  const auto sleep = [&] {
    PostgresConnection(Url(url), store::Connection::Mode::read, {"hasty", 200ms})
        .count("SELECT pg_sleep(60)");
  };
  CHECK(failure_of(sleep) == "no answer came in 200 ms");
}

TEST_CASE("after an alarm a session gives up its wait, and begins its next transaction on a new connection") {
  const auto resets = std::make_shared<std::atomic<int>>();
  PostgresConnection db(Url(Postgres::running().empty_database()), store::Connection::Mode::read,
                        {"wary", 1h, resets});
  const auto process = [&] {
    std::int64_t id = 0;
    db.transaction([&] { id = db.count("SELECT pg_backend_pid()"); });
    return id;
  };
  const std::int64_t first = process();
  CHECK(process() == first);
  ++*resets;
  CHECK(process() != first);
  ++*resets;
  CHECK(mentions(failure_of([&] { db.count("SELECT pg_sleep(60)"); }), "another was lost"));
}

TEST_CASE("PostgreSQL's migrations run once each, and a newer or foreign database is refused") {
  constexpr std::array<std::string_view, 3> schema{"CREATE TABLE a (x integer); INSERT INTO a VALUES (1)",
                                                   "ALTER TABLE a ADD y integer DEFAULT 2",
                                                   "CREATE TABLE b (x integer); nonsense"};
  PostgresConnection db = session_at(Postgres::running().empty_database());
  const auto update = [&](PostgresConnection& session, std::size_t known) {
    return failure_of(
        [&] { session.transaction([&] { update_schema(session, std::span(schema).first(known)); }); });
  };
  CHECK(update(db, 1) == "none");
  CHECK(mentions(update(db, 3), "syntax error"));
  CHECK(update(db, 1) == "none");
  CHECK(update(db, 2) == "none");
  CHECK(db.count("SELECT sum(x + y) FROM a") == 3);
  CHECK(mentions(update(db, 1), "newer version"));
  db.pipeline().run_script("DROP TABLE daeguk_schema");
  CHECK(mentions(update(db, 1), "another program's"));
  PostgresConnection latin = session_at(Postgres::running().latin1_database());
  CHECK(mentions(update(latin, 1), "must be UTF8"));
}

TEST_CASE("a copied file goes on in PostgreSQL where it left off, and is never copied over anything") {
  StoreFixture file;
  const auto aa = file.claim("aa")->id;
  file.finish(aa, file.claim("bb")->id, cho);
  const auto lapsed = file.claim("idle")->id;
  file.store->purge_expired(file.now + 48h);
  const std::string url = Postgres::running().empty_database();
  CHECK(mentions(importing(file, url), "in use by another server"));
  file.store.reset();
  std::optional<StoreFixture> copy(url);
  CHECK(mentions(importing(file, url), "a server is running"));
  copy.reset();
  const std::string before = file.folder.read("test.db");
  REQUIRE(importing(file, url) == "none");
  CHECK(file.folder.read("test.db") == before);
  CHECK(mentions(importing(file, url), "already has players"));

  copy.emplace(url).matches = 1;
  CHECK(copy->sign_in("aa")->id == aa);
  CHECK(copy->claim("cc")->id == lapsed + 1);
  copy->finish(aa, lapsed + 1, cho);
  CHECK(copy->table() == "1 aa 2-0-0, 2 bb 0-1-0, 2 cc 0-1-0");
  CHECK(copy->ranking().total == 3);
}

TEST_CASE("a copy that does not read back equal leaves nothing behind") {
  StoreFixture file;
  file.finish(file.claim("aa")->id, file.claim("bb")->id, cho);
  file.store.reset();
  const std::string url = StoreFixture(Database::postgres).url;
  PostgresConnection db = session_at(url);
  db.pipeline().run_script("ALTER TABLE ratings ALTER volatility TYPE real");
  CHECK(mentions(importing(file, url), "in the table ratings, the copy differs at row 1"));
  CHECK(db.count("SELECT count(*) FROM players") == 0);
  store::SqliteConnection(file.folder / "test.db", store::Connection::Mode::write)
      .run("ALTER TABLE live ADD x ANY");
  CHECK(mentions(importing(file, url), "table live is not one that this version can copy"));
}

}  // namespace daeguk::test
