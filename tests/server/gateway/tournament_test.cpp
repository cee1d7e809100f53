// Tournaments and their matches together, with the test turning the clock.
#include "server/api/tournament_view.hpp"
#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {
namespace {

// An organiser and two players, who meet in the first round as Cho and Han.
struct Duel {
  void begin(const Json& terms = Json::object(), const Json& join = Json::object()) {
    Json create{{"type", "create-tournament"},
                {"name", "Cup"},
                {"game", "janggi"},
                {"format", "swiss"},
                {"rounds", 3}};
    create.update(terms);
    id = organiser.request(create).at("tournament");
    for (TestClient* player : {&kim, &lee}) REQUIRE(player->code(asking("join-tournament", join)) == "ok");
    if (kim_is_away) kim.leave();
    if (lee_is_away) lee.leave();
    if (disk_is_broken) server.break_disk(true);
    REQUIRE(organiser.code(asking("next-round")) == "ok");
    if (!disk_is_broken) match = board()["match"];
  }

  Json asking(const std::string& type, Json more = Json::object()) const {
    more.update({{"type", type}, {"tournament", id}});
    return more;
  }

  Json shown() {
    const auto stored = server.db.io.await<std::optional<store::StoredTournament>>(
        [&](auto done) { server.db.store->stored_tournament(id, {}, std::move(done)); });
    return Json::parse((*api::TournamentView::of(id, **stored, server.db.limits, server.db.now))->json);
  }
  Json board() { return shown()["rounds"][0][0]; }
  // Such as "han forfeit", or "none".
  std::string board_result() {
    const Json result = board()["result"];
    if (result.is_null()) return "none";
    return (result["winner"].is_null() ? "nobody" : result["winner"].get<std::string>()) + ' ' +
           result["kind"].get<std::string>();
  }
  Json watched() { return server.sign_up("").request(about(match, "watch")); }

  GatewayFixture server;
  TestClient& organiser = server.sign_up("organiser");
  TestClient& kim = server.sign_up("kim");
  TestClient& lee = server.sign_up("lee");
  bool kim_is_away = false;
  bool lee_is_away = false;
  bool disk_is_broken = false;
  std::string id;
  std::string match;
};

TEST_CASE_FIXTURE(Duel, "a player who does not come forfeits after the wait, and no clock runs meanwhile") {
  kim_is_away = true;
  begin({{"clock", {{"main", 60}}}});
  CHECK(lee.latest("match-started")["tournament"] == id);
  server.wait(5min - 1ms);
  CHECK(lee.code(about(match, "claim")) == "not-allowed");
  CHECK(watched()["state"]["no_show_ms"] == 1);
  CHECK(watched()["state"]["clocks"]["cho"]["main_ms"] == 60'000);
  server.wait(1ms);
  CHECK(board_result() == "han forfeit");
  CHECK(watched()["result"]["reason"] == "no-show");
  CHECK(watched()["result"]["why_not"] == "unplayed");
}

TEST_CASE_FIXTURE(Duel, "a stall of the server does not shorten the wait for a no-show") {
  begin();
  server.wait(1min);
  server.freeze(10min);
  CHECK(watched()["state"]["no_show_ms"] == 240'000);
}

TEST_CASE_FIXTURE(Duel, "one who came and lost their connection still wins, and if neither comes both lose") {
  kim_is_away = true;
  SUBCASE("came") {
    begin();
    lee.leave();
    server.wait(5min);
    CHECK(board_result() == "han forfeit");
  }
  SUBCASE("neither") {
    lee_is_away = true;
    begin();
    server.wait(5min);
    CHECK(board_result() == "nobody forfeit");
  }
}

TEST_CASE_FIXTURE(Duel, "a set-up shows that a player has come, and their clock then runs") {
  begin({{"clock", {{"main", 60}}}}, {{"setup", "choose"}});
  server.wait(4min);
  REQUIRE(lee.code(about(match, "setup", {{"setup", "nbnb"}})) == "ok");
  server.wait(4min);
  REQUIRE(kim.code(about(match, "setup", {{"setup", "nbnb"}})) == "ok");
  server.wait(1min);
  CHECK(watched()["result"]["reason"] == "timeout");
  CHECK(board_result() == "han complete");
}

TEST_CASE_FIXTURE(Duel, "a restart begins the wait afresh") {
  begin();
  server.wait(4min);
  server.restart(1h);
  server.sign_in(lee.token);
  server.wait(4min);
  CHECK(board_result() == "none");
  server.wait(1min);
  CHECK(board_result() == "han forfeit");
}

TEST_CASE_FIXTURE(Duel, "over days, the first move has its days and nobody need be connected") {
  kim_is_away = lee_is_away = true;
  begin({{"clock", {{"days", 2}}}});
  server.wait(47h);
  CHECK(board_result() == "none");
  server.wait(2h);
  CHECK(board_result() == "han forfeit");
}

TEST_CASE_FIXTURE(Duel,
                  "a tournament's match has no abort and no takeback, and its rematch is no tournament's") {
  begin();
  CHECK(kim.code(about(match, "abort")) == "not-allowed");
  REQUIRE(kim.code(move(match, 0, "a4b4")) == "ok");
  CHECK(kim.code(about(match, "takeback", {{"turn", 1}})) == "not-allowed");
  REQUIRE(lee.code(about(match, "resign")) == "ok");
  CHECK(board_result() == "cho complete");
  REQUIRE(kim.code(about(match, "rematch")) == "ok");
  match = lee.request(about(match, "rematch")).at("match");
  CHECK(!watched().contains("tournament"));
}

TEST_CASE_FIXTURE(Duel, "a win on points is 4 to 2 by the federation's scoring") {
  begin({{"rules", "federation"}, {"scoring", "federation"}});
  REQUIRE(kim.code(move(match, 0, "pass")) == "ok");
  REQUIRE(lee.code(move(match, 1, "pass")) == "ok");
  CHECK(watched()["result"]["victory"] == "points");
  CHECK(board()["result"]["points"] == Json{{"cho", 2}, {"han", 4}});
}

TEST_CASE_FIXTURE(Duel, "a result from over the board aborts the match, and stands") {
  begin();
  REQUIRE(kim.code(move(match, 0, "a4b4")) == "ok");
  REQUIRE(organiser.code(asking("enter-result", {{"round", 1}, {"board", 1}, {"winner", "han"}})) == "ok");
  server.wait(2s);
  CHECK(watched()["result"]["reason"] == "aborted");
  CHECK(board_result() == "han complete");
}

TEST_CASE_FIXTURE(Duel, "the organiser cannot undo a match in which both have moved") {
  begin();
  REQUIRE(kim.code(move(match, 0, "a4b4")) == "ok");
  REQUIRE(lee.code(move(match, 1, "a7b7")) == "ok");
  REQUIRE(organiser.code(asking("enter-result", {{"round", 1}, {"board", 1}, {"winner", "han"}})) == "ok");
  server.wait(2s);
  REQUIRE(lee.code(about(match, "resign")) == "ok");
  CHECK((watched()["result"]["winner"] == "cho" && watched()["result"]["counted"] == true));
  CHECK(board_result() == "han complete");
}

TEST_CASE_FIXTURE(Duel, "matches that could not be stored are made after a restart, once") {
  disk_is_broken = true;
  begin();
  CHECK(board()["match"].is_null());
  server.restart();
  server.wait(3s);
  match = board().at("match");
  CHECK(server.sign_up("").code(about(match, "watch")) == "ok");
  CHECK(server.connect().request({{"type", "hello"}, {"protocol", 1}, {"token", kim.token}})["matches"] ==
        Json::array({match}));
}

TEST_CASE_FIXTURE(
    Duel,
    "the next round begins by itself after the pause, through a restart, or says that no pairing is left") {
  begin({{"pause", 60}});
  TestClient& park = server.sign_up("park");
  SUBCASE("with a late joiner") { REQUIRE(park.code(asking("join-tournament")) == "ok"); }
  SUBCASE("without") {}
  REQUIRE(kim.code(about(match, "resign")) == "ok");
  server.wait(30s);
  server.restart(29s);
  CHECK(shown()["rounds"].size() == 1);
  server.wait(3s);
  const bool three = shown()["standings"].size() == 3;
  CHECK(shown()["rounds"].size() == (three ? 2 : 1));
  CHECK(shown()["ended"] == (three ? Json() : Json("no-pairing")));
}

TEST_CASE_FIXTURE(Duel, "a banned player loses their board and is paired no more") {
  begin();
  server.admin({"ban", "kim"});
  server.wait(2s);
  CHECK(board()["result"]["winner"] == "han");
  CHECK(shown()["standings"][1]["left"] == "barred");
}

TEST_CASE("a player organises and plays in only so many tournaments") {
  GatewayFixture server({.client = {.tournaments_per_player = 1}});
  TestClient& kim = server.sign_up("kim");
  TestClient& lee = server.sign_up("lee");
  const Json create{{"type", "create-tournament"}, {"name", "Cup"}, {"game", "omok"}, {"format", "swiss"}};
  const std::string first = kim.request(create).at("tournament");
  const std::string second = lee.request(create).at("tournament");
  const auto ask = [&](const char* type, const std::string& id) {
    return kim.code({{"type", type}, {"tournament", id}});
  };
  CHECK(ask("join-tournament", first) == "ok");
  CHECK(ask("join-tournament", second) == "rate-limited");
  CHECK(ask("end-tournament", first) == "ok");
  CHECK(ask("join-tournament", second) == "ok");
  CHECK(kim.request(create)["limit"] == "tournaments-per-player");
  server.wait(25h);
  CHECK(kim.code(create) == "ok");
}

}  // namespace
}  // namespace daeguk::test
