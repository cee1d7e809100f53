// Changes that land while something else is under way, and must not be missed.
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {
namespace {

struct Finished {
  Finished() {
    a.request(move(id, 0, "a4b4"));
    b.request(move(id, 1, "a7b7"));
    b.request(about(id, "resign"));
  }

  GatewayFixture server{{.max_unsent_bytes = 1000}};
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  std::string id = server.start(a, &b);
};

}  // namespace

TEST_CASE_FIXTURE(Finished, "a slow reader of a finished match keeps no old result or name on show") {
  TestClient& slow = server.sign_up("");
  REQUIRE(slow.code(about(id, "watch", {{"since", 0}})) == "ok");
  REQUIRE(server.gateway().matches_in_memory() == 1);
  server.admin({"void", id});
  CHECK(a.request(about(id, "watch"))["result"]["why_not"] == "voided");
  REQUIRE(b.code({{"type", "delete-nickname"}}) == "ok");
  CHECK(a.request(about(id, "watch"))["players"]["han"] == "?");
  for (int i = 0; i < 4; ++i) slow.drain();
  CHECK(slow.take_inbox() == "started 1, moved 2, moved 3, ended 4");
}

TEST_CASE_FIXTURE(Finished, "a rematch that could not be stored can be agreed again") {
  a.request(about(id, "rematch"));
  server.break_disk(true);
  CHECK(b.code(about(id, "rematch")) == "unavailable");
  server.break_disk(false);
  CHECK(b.code(about(id, "rematch")) == "ok");
  CHECK(a.request(about(id, "rematch")).contains("match"));
}

TEST_CASE("once a commit has gone through, the pause after a failed one holds no flag up") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  const std::string id = server.start(a, nullptr, {{"opponent", "self"}, {"clock", {{"main", 0.5}}}});
  server.break_disk(true);
  CHECK(a.code(move(id, 0, "a4b4")) == "unavailable");
  server.break_disk(false);
  CHECK(a.code(move(id, 0, "a4b4")) == "ok");
  server.wait(500ms);
  CHECK(a.take_inbox() == "clock, moved 2, ended 3");
}

TEST_CASE("the store answers a change to a player or a result after any read that missed it") {
  StoreFixture db;
  const auto kim = db.claim("kim")->id;
  db.finish(kim, db.claim("lee")->id, cho);
  db.store.reset();

  // The workers' turns and their answers, run by hand.
  using Steps = std::vector<std::function<void()>>;
  Steps reads;
  Steps writes;
  Steps answers;
  const auto run = [](Steps& steps) {
    for (const auto& step : std::exchange(steps, {})) step();
  };
  const auto schedule = [&](store::Connection::Mode mode, std::function<void()> turn) {
    (mode == store::Connection::Mode::read ? reads : writes).push_back(std::move(turn));
  };
  const auto post = [&](std::function<void()> answer) { answers.push_back(std::move(answer)); };
  store::SqliteStore store(db.folder / "test.db", store::Calendar("Asia/Seoul"), db.limits, db.now,
                           store::Hooks{.post = post, .schedule = schedule});
  std::vector<std::string> heard;
  const auto hear = [&](const std::string& what) {
    return [&heard, what](const auto& answer) { heard.push_back(what + ' ' + code_of(answer)); };
  };

  store.sign_in("hash of kim", db.now, hear("read"));
  run(reads);
  Steps overtaken = std::exchange(answers, {});
  store.update_player({kim, store::SetBanned{true}, db.now}, hear("ban"));
  store.void_match("match1", hear("void"));
  for (Steps* steps : {&writes, &answers, &overtaken, &reads, &answers}) run(*steps);
  CHECK(listed(heard) == "read ok, ban ok, void ok");
}

}  // namespace daeguk::test
