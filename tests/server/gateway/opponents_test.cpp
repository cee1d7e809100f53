// Between two people: claims, offers, rematches and greetings.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {

TEST_CASE_FIXTURE(TwoPlayers, "a win can be claimed once the opponent has been gone for two minutes on end") {
  const std::string id = under_way();
  a.request(move(id, 2, "b4a4"));
  CHECK(a.code(about(id, "claim")) == "not-allowed");
  b.leave();
  server.wait(100s);
  CHECK(a.latest("presence")["connected"] == Json{{"cho", true}, {"han", false}});
  server.sign_in(b.token).leave();
  server.wait(119s);
  CHECK(a.code(about(id, "claim")) == "not-allowed");
  CHECK(a.request(about(id, "watch"))["presence"]["claim_in_ms"]["han"] == 1000);
  server.wait(1s);
  CHECK(a.code(about(id, "claim")) == "ok");
  CHECK(a.latest("ended")["reason"] == "abandoned");
  CHECK(server.db.table() == "1 aa 1-0-0, 2 bb 0-1-0");
}

TEST_CASE_FIXTURE(TwoPlayers, "an offer outlasts a restart") {
  const std::string id = under_way();
  a.request(about(id, "takeback", {{"turn", 2}}));
  server.restart();
  TestClient& again = server.sign_in(b.token);
  CHECK(again.request(about(id, "watch"))["state"]["offer"] == Json{{"side", "cho"}, {"offer", "takeback"}});
  CHECK(again.code(about(id, "accept", {{"turn", 2}, {"offer", "takeback"}})) == "ok");
  CHECK(again.latest("rewound")["plies"] == 2);
}

TEST_CASE_FIXTURE(TwoPlayers, "a rematch swaps the sides, and is made once") {
  const std::string id = won_by_a();
  a.request(about(id, "rematch"));
  CHECK(b.take_inbox() == "rematch");
  SUBCASE("accepted") {
    CHECK(b.request(about(id, "rematch"))["side"] == "cho");
    CHECK(a.take_inbox() == "rematch, paired, started 1");
    CHECK(a.code(about(id, "rematch")) == "not-allowed");
  }
  SUBCASE("too late") {
    server.wait(2min);
    CHECK(!b.request(about(id, "rematch")).contains("match"));
  }
  SUBCASE("declined") {
    CHECK(b.code(about(id, "decline", {{"offer", "rematch"}})) == "ok");
    CHECK(a.latest("rematch")["status"] == "declined");
  }
}

TEST_CASE_FIXTURE(TwoPlayers, "greetings are few, fixed and for the players, also after the end") {
  const std::string id = won_by_a();
  const Json thanks = about(id, "greet", {{"greeting", "thanks"}});
  CHECK(server.sign_up("cc").code(thanks) == "not-a-player");
  CHECK(a.code(about(id, "greet", {{"greeting", "<b>"}})) == "bad-request");
  for (int i = 0; i < 4; ++i) CHECK(a.code(thanks) == (i < 3 ? "ok" : "rate-limited"));
  CHECK(b.take_inbox() == "greeting, greeting, greeting");
}

}  // namespace daeguk::test
