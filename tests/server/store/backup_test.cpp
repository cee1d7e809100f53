#include "server/store/sqlite/backup.hpp"

#include <set>

#include "server/store/sqlite/sqlite_connection.hpp"
#include "tests/server/store/store_fixture.hpp"

namespace daeguk::test {
namespace {

namespace fs = std::filesystem;

std::string backing_up(const fs::path& database, const fs::path& to) {
  try {
    store::back_up(database, to);
    return "done";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

std::string files_in(const Scratch& folder) {
  std::set<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder / ".")) names.insert(entry.path().filename());
  return listed(names);
}

}  // namespace

TEST_CASE("a backup holds what is still only in the WAL, and has the database's permissions") {
  StoreFixture db;
  const Scratch shelf;
  REQUIRE(db.claim("early"));
  const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  fs::permissions(db.folder / "test.db", mode);
  const std::string before = db.folder.read("test.db") + db.folder.read("test.db-wal");
  REQUIRE(backing_up(db.folder / "test.db", shelf / "copy") == "done");
  CHECK(db.folder.read("test.db") + db.folder.read("test.db-wal") == before);
  CHECK(files_in(shelf) == "copy");
  CHECK(fs::status(shelf / "copy").permissions() == mode);
  REQUIRE(db.claim("late"));

  db.store.reset();
  fs::rename(shelf / "copy", db.folder / "test.db");
  db.reopen();
  CHECK(code_of(db.sign_in("early")) == "ok");
  CHECK(code_of(db.sign_in("late")) == "bad-token");
}

TEST_CASE("a backup overwrites nothing, and one that fails leaves nothing behind") {
  StoreFixture db;
  db.store.reset();
  const Scratch shelf;
  const fs::path database = db.folder / "test.db";
  const std::string sound = db.folder.read("test.db");
  CHECK(mentions(backing_up(database, shelf.write("taken", "")), "already exists"));
  CHECK(mentions(backing_up(database, database), "already exists"));
  CHECK(mentions(backing_up(database, shelf / "no/folder"), "No such file"));
  CHECK(db.folder.read("test.db") == sound);
  CHECK(files_in(db.folder) == "test.db");

  CHECK(mentions(backing_up(shelf / "missing", shelf / "copy"), "no such file"));
  CHECK(mentions(backing_up(shelf / "taken", shelf / "copy"), "it is empty"));
  store::SqliteConnection(shelf / "taken", store::Connection::Mode::write).run("CREATE TABLE theirs (x)");
  CHECK(mentions(backing_up(shelf / "taken", shelf / "copy"), "another program's"));
  db.folder.write("test.db", std::string(sound).replace(4096, 4096, 4096, 'x'));
  CHECK(mentions(backing_up(database, shelf / "copy"), "is damaged"));
  CHECK(files_in(shelf) == "taken");
}

TEST_CASE("a backup restored beside the old database's WAL is refused untouched") {
  StoreFixture db;
  REQUIRE(db.claim("early"));
  REQUIRE(backing_up(db.folder / "test.db", db.folder / "copy") == "done");
  REQUIRE(db.claim("late"));
  const std::string wal = db.folder.read("test.db-wal");
  db.store.reset();

  db.folder.write("test.db", db.folder.read("copy"));
  db.folder.write("test.db-wal", wal);
  CHECK_THROWS_WITH(db.reopen(), doctest::Contains("test.db-wal is left from the database that it replaced"));
  CHECK(db.folder.read("test.db") == db.folder.read("copy"));
  fs::remove(db.folder / "test.db-wal");
  db.reopen();
  CHECK(code_of(db.sign_in("early")) == "ok");
}

}  // namespace daeguk::test
