#include "server/store/sqlite/database_file.hpp"

#include <array>

#include "server/store/sqlite/sqlite_connection.hpp"
#include "tests/server/support.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::test {
namespace {

using store::DatabaseFile;

constexpr std::array<std::string_view, 3> steps{"CREATE TABLE a (x); INSERT INTO a VALUES (1)",
                                                "ALTER TABLE a ADD y DEFAULT 2",
                                                "CREATE TABLE b (x); nonsense"};

std::string refusal_of(const std::filesystem::path& path, std::size_t known_steps) {
  try {
    const DatabaseFile file(path, std::span(steps).first(known_steps));
    return "opened";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("migrations run once each, and a failed one leaves the database as it was") {
  const Scratch folder;
  CHECK(refusal_of(folder / "db", 1) == "opened");
  CHECK(mentions(refusal_of(folder / "db", 3), "syntax error"));
  CHECK(refusal_of(folder / "db", 1) == "opened");
  CHECK(refusal_of(folder / "db", 2) == "opened");
  store::SqliteConnection db(folder / "db", store::Connection::Mode::write);
  CHECK(db.count("SELECT sum(x + y) FROM a") == 3);
  CHECK(db.count("PRAGMA synchronous") == 2);
  CHECK(db.one<std::string>("PRAGMA journal_mode") == "wal");
}

TEST_CASE("a database from a newer version is refused untouched") {
  const Scratch folder;
  REQUIRE(refusal_of(folder / "db", 2) == "opened");
  const std::string before = folder.read("db");
  CHECK(mentions(refusal_of(folder / "db", 1), "newer version"));
  CHECK(folder.read("db") == before);
  CHECK(!std::filesystem::exists(folder / "db-wal"));
}

TEST_CASE("a database that another server holds is refused, under any of its names") {
  const Scratch folder;
  {
    const DatabaseFile held(folder / "db", std::span(steps).first(1));
    std::filesystem::create_symlink(folder / "db", folder / "link");
    CHECK(mentions(refusal_of(folder / "link", 1), "another server"));
  }
  CHECK(refusal_of(folder / "link", 1) == "opened");
}

TEST_CASE("a file that is not ours is refused untouched") {
  const Scratch folder;
  const std::string letter(200, 'x');
  CHECK(mentions(refusal_of(folder.write("letter", letter), 1), "not a database"));
  CHECK(folder.read("letter") == letter);

  store::SqliteConnection(folder.write("theirs", ""), store::Connection::Mode::write)
      .run("CREATE TABLE theirs (x)");
  const std::string before = folder.read("theirs");
  CHECK(mentions(refusal_of(folder / "theirs", 1), "another program's"));
  CHECK(folder.read("theirs") == before);
  CHECK(mentions(refusal_of(folder / "missing/db", 1), "No such file"));
}

}  // namespace daeguk::test
