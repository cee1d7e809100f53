// Nobody is seated or loses without having chosen it: aborts, stale seeks and offers, exclusive challenges
// and claims.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {
namespace {

struct ThreePlayers : TwoPlayers {
  TestClient& c = server.sign_up("cc");
  Json exclusive{{"exclusive", true}, {"public", true}};
  Json unseek{{"type", "unseek"}};

  std::size_t matches_of(const TestClient& client) {
    TestClient& tab = server.connect();
    const Json reply = tab.request({{"type", "hello"}, {"protocol", 1}, {"token", client.token}});
    tab.leave();
    return reply["matches"].size();
  }

  Json lobby() { return server.sign_up("").request({{"type", "lobby"}, {"game", "janggi"}}); }
};

}  // namespace

TEST_CASE_FIXTURE(ThreePlayers, "seats: abort cancels a match until both have moved, and never loses one") {
  const std::string id = server.start(a, &b);
  a.request(move(id, 0, "a4b4"));
  CHECK(c.code(about(id, "abort")) == "not-a-player");
  SUBCASE("in time") {
    CHECK(a.code(about(id, "abort")) == "ok");
    CHECK(b.latest("ended")["reason"] == "aborted");
    CHECK(a.code(about(id, "abort")) == "match-over");
  }
  SUBCASE("behind the opponent's first move") {
    b.send_request(move(id, 1, "a7b7"));
    CHECK(a.code(about(id, "abort")) == "not-allowed");
    CHECK(a.code(move(id, 2, "b4a4")) == "ok");
  }
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a seek sent twice seats its player once") {
  b.request(seek);
  SUBCASE("while the first one's match is being stored") {
    server.stall(true);
    a.request(seek);
    a.request(seek);
    SUBCASE("and the second waits") {}
    SUBCASE("and the second has met someone too") { c.request(seek); }
    server.stall(false);
    CHECK(a.latest("unpaired")["code"] == "not-allowed");
  }
  SUBCASE("just after it") {
    a.request(seek);
    CHECK(a.code(seek) == "not-allowed");
  }
  c.request(seek);
  CHECK(matches_of(a) == 1);
  CHECK(c.latest("unpaired").is_null());
  CHECK(lobby()["seeks"][0]["players"] == 1);
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a player who knows of their match may seek another") {
  SUBCASE("one that they joined") { server.start(b, &a); }
  SUBCASE("one that they were paired in") {
    a.request(seek);
    b.request(seek);
    SUBCASE("some time ago") { server.wait(10s); }
    SUBCASE("and have moved in") {
      const Json paired = a.latest("paired");
      const bool a_is_first = paired["side"] == "cho";
      (a_is_first ? a : b).request(move(paired["match"], 0, "a4b4"));
      if (!a_is_first) a.request(move(paired["match"], 1, "a7b7"));
    }
  }
  CHECK(a.code(seek) == "ok");
  c.request(seek);
  CHECK(matches_of(a) == 2);
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a seek ends when its player starts a match against a person") {
  TestClient& tab = server.sign_in(a.token);
  a.request(seek);
  server.start(tab, nullptr, {{"opponent", "ai"}});
  const std::string invitation = server.start(tab, nullptr);
  CHECK(a.take_inbox().empty());
  SUBCASE("by joining") { server.start(b, &tab); }
  SUBCASE("by being joined") { b.request(about(invitation, "join")); }
  CHECK(a.take_inbox() == "match-started, not-allowed");
  CHECK(tab.latest("match-started").is_null());
  CHECK(lobby()["seeks"].empty());
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a join that is stored just before a pairing wins") {
  const std::string id = server.start(b, nullptr);
  a.request(seek);
  server.stall(true);
  a.send_request(about(id, "join"));
  c.request(seek);
  server.stall(false);
  CHECK(a.latest("paired").is_null());
  CHECK(a.latest("unpaired")["code"] == "not-allowed");
  CHECK(lobby()["seeks"][0]["players"] == 1);
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: unseek gets ok only if the seek is not paired") {
  a.request(seek);
  server.stall(true);
  b.request(seek);
  a.send_request(unseek);
  CHECK(a.take_inbox().empty());
  SUBCASE("too late") {
    server.stall(false);
    CHECK(a.take_inbox() == "paired, not-allowed, started 1");
  }
  SUBCASE("the match could not be stored") {
    server.break_disk(true);
    server.stall(false);
    CHECK(a.take_inbox() == "ok");
  }
}

TEST_CASE_FIXTURE(ThreePlayers,
                  "seats: an exclusive challenge is withdrawn when its host starts another match") {
  const std::string plain = server.start(a, nullptr);
  const std::string challenge = server.start(a, nullptr, exclusive);
  server.start(a, nullptr, {{"opponent", "ai"}});
  CHECK(lobby()["challenges"].size() == 1);
  SUBCASE("as a host") { server.start(a, &b, exclusive); }
  SUBCASE("as a guest") { server.start(b, &a); }
  SUBCASE("from a seek") {
    a.request(seek);
    b.request(seek);
  }
  CHECK(a.latest("ended")["match"] == challenge);
  CHECK(a.latest("ended")["reason"] == "aborted");
  CHECK(lobby()["challenges"].empty());
  CHECK(c.code(about(challenge, "join")) == "match-over");
  CHECK(c.code(about(plain, "join")) == "ok");
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: two exclusive challenges taken at once start one match") {
  const std::string first = server.start(a, nullptr, exclusive);
  const std::string second = server.start(a, nullptr, exclusive);
  server.stall(true);
  const int won = b.send_request(about(first, "join"));
  const int lost = c.send_request(about(second, "join"));
  server.stall(false);
  CHECK(b.reply_to(won)["type"] == "ok");
  CHECK(c.reply_to(lost)["code"] == "match-over");
  CHECK(matches_of(a) == 1);
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a withdrawal is finished after an outage or a restart") {
  server.start(a, nullptr, exclusive);
  const std::string id = server.start(b, nullptr);
  server.break_disk(true, 1);
  REQUIRE(a.code(about(id, "join")) == "ok");
  REQUIRE(matches_of(a) == 2);
  SUBCASE("an outage") {
    server.break_disk(false);
    server.wait(1s);
  }
  SUBCASE("a restart") { server.restart(); }
  CHECK(matches_of(a) == 1);
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a rematch offer ends when its maker starts another match") {
  const std::string id = won_by_a();
  const std::string other = server.start(c, nullptr);
  a.request(about(id, "rematch"));
  SUBCASE("beforehand") {
    a.request(about(other, "join"));
    CHECK(b.latest("rematch")["status"] == "declined");
    CHECK(!b.request(about(id, "rematch")).contains("match"));
  }
  SUBCASE("as it is accepted") {
    server.stall(true);
    a.request(about(other, "join"));
    const int accepted = b.send_request(about(id, "rematch"));
    server.settle();
    server.stall(false);
    CHECK(b.reply_to(accepted)["code"] == "not-allowed");
  }
  CHECK(matches_of(a) == 1);
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a rematch offer survives a reload on either side") {
  const std::string id = won_by_a();
  CHECK(!b.request(about(id, "watch")).contains("rematch"));
  a.request(about(id, "rematch"));
  a.leave();
  b.leave();
  TestClient& new_b = server.sign_in(b.token);
  CHECK(new_b.request(about(id, "watch"))["rematch"] == Json{{"side", "cho"}});
  CHECK(!c.request(about(id, "watch")).contains("rematch"));
  CHECK(new_b.code(about(id, "rematch")) == "not-allowed");
  TestClient& new_a = server.sign_in(a.token);
  std::string told = "match-started";
  SUBCASE("on another page") {}
  SUBCASE("back at the board") {
    CHECK(new_a.request(about(id, "watch"))["rematch"] == Json{{"side", "cho"}});
    told = "paired";
  }
  const Json seat = new_b.request(about(id, "rematch"));
  CHECK(new_a.latest(told)["match"] == seat.at("match"));
  CHECK(new_a.latest(told)["side"] == "han");
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: a claim needs the absent side to be on move") {
  const std::string id = under_way();
  b.leave();
  server.wait(2min);
  CHECK(a.latest("presence")["claim_in_ms"].empty());
  CHECK(a.code(about(id, "claim")) == "not-allowed");
  a.request(move(id, 2, "b4a4"));
  CHECK(a.latest("presence")["claim_in_ms"] == Json{{"han", 0}});
  CHECK(a.code(about(id, "claim")) == "ok");
}

TEST_CASE_FIXTURE(ThreePlayers, "seats: there is no claim at an hour or more a move") {
  Json clock;
  bool claimable = false;
  SUBCASE("of byo-yomi") { clock = {{"byoyomi", 3600}, {"periods", 1}}; }
  SUBCASE("of increment") { clock = {{"main", 86400}, {"increment", 86400}}; }
  SUBCASE("but there is just below it") {
    clock = {{"main", 7200}, {"byoyomi", 3599}, {"periods", 3}};
    claimable = true;
  }
  const std::string id = under_way({{"clock", clock}});
  a.leave();
  server.wait(2min);
  CHECK(b.latest("presence")["claim_in_ms"].contains("cho") == claimable);
  CHECK(b.code(about(id, "claim")) == (claimable ? "ok" : "not-allowed"));
}

}  // namespace daeguk::test
