// Finding an opponent, manners at the table, ratings, and owning a nickname.
#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {
namespace {

struct TwoPlayers {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  Json seek{{"type", "seek"}, {"game", "janggi"}};

  // A match in which both have moved.
  std::string under_way(const Json& more = Json::object()) {
    std::string id = server.start(a, &b, more);
    a.request(move(id, 0, "a4b4"));
    b.request(move(id, 1, "a7b7"));
    return id;
  }

  std::string won_by_a() {
    std::string id = under_way();
    b.request(about(id, "resign"));
    a.inbox.clear();
    b.inbox.clear();
    return id;
  }

  std::string by_rating() {
    return listed(server.db.ranking({.sort = store::Sort::rating}).entries, [](const store::Standing& entry) {
      return line_of(entry) + ' ' + std::to_string(std::lround(entry.rating->value));
    });
  }
};

}  // namespace

TEST_CASE_FIXTURE(TwoPlayers, "seeks for the same kind of match meet, and others do not") {
  TestClient& c = server.sign_up("cc");
  c.request({{"type", "seek"}, {"game", "janggi"}, {"clock", {{"main", 60}}}});
  CHECK(a.request(seek)["rating"]["value"] == 1500);
  b.send_request(seek);
  CHECK(b.take_inbox() == "ok, paired, started 1");
  CHECK(a.take_inbox() == "paired, started 1");
  CHECK(a.latest("paired")["side"] != b.latest("paired")["side"]);
  server.wait(5min);
  CHECK(c.take_inbox().empty());
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "nobody is paired with themselves or twice at once, and a seek ends with its connection") {
  TestClient& second_tab = server.sign_in(a.token);
  a.request(seek);
  second_tab.request(seek);
  CHECK(a.take_inbox() == "not-allowed");
  CHECK(a.latest("unpaired").is_object());
  SUBCASE("the newer seek stands") {
    a.leave();
    b.send_request(seek);
    server.sign_up("cc").send_request(seek);
    CHECK(second_tab.take_inbox() == "paired, started 1");
  }
  SUBCASE("until its connection ends") {
    second_tab.leave();
    b.request(seek);
    CHECK(b.take_inbox().empty());
  }
}

TEST_CASE_FIXTURE(TwoPlayers, "a seeker who can take no more seats does not cost the other their place") {
  a.request(seek);
  for (int i = 0; i < 20; ++i) server.start(a, nullptr);
  b.request(seek);
  CHECK(a.take_inbox() == "rate-limited");
  server.sign_up("cc").request(seek);
  CHECK(b.take_inbox() == "paired, started 1");
}

TEST_CASE_FIXTURE(TwoPlayers, "the range of ratings widens as both wait") {
  won_by_a();
  CHECK(a.latest("ended")["rating_changes"]["cho"] == Json{{"before", 1500}, {"after", 1662}});
  a.request(seek);
  server.wait(1min);
  b.request(seek);
  server.wait(6s);  // They are 325 points apart, which is 150 and seven seconds' worth.
  CHECK(b.take_inbox().empty());
  server.wait(1s);
  CHECK(b.take_inbox() == "paired, started 1");
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "the lobby lists public matches, and a challenge only while its host is there") {
  TestClient& reader = server.sign_up("");
  const auto shown = [&] {
    server.wait(2s);
    const Json lobby = reader.latest("lobby");
    return lobby["challenges"].size() * 10 + lobby["matches"].size();
  };
  under_way();
  CHECK(reader.request({{"type", "lobby"}, {"game", "janggi"}})["matches"].empty());
  const std::string id = server.start(a, nullptr, {{"public", true}});
  CHECK(shown() == 10);
  a.leave();
  CHECK(shown() == 0);
  server.wait(20min);
  server.sign_in(a.token);
  CHECK(shown() == 10);
  b.request(about(id, "join"));
  reader.request(about(id, "watch"));
  CHECK(shown() == 1);
  CHECK(reader.latest("lobby")["matches"][0]["watchers"] == 1);
  CHECK(b.latest("presence")["watchers"] == 1);
  b.request(about(id, "resign"));
  CHECK(shown() == 0);
}

TEST_CASE_FIXTURE(TwoPlayers, "a win can be claimed once the opponent has been gone for two minutes on end") {
  const std::string id = under_way();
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

TEST_CASE_FIXTURE(TwoPlayers, "a recovery code carries a nickname to another device, however it is typed") {
  const std::string old_code = a.request({{"type", "recovery-code"}})["code"];
  std::string typed = a.request({{"type", "recovery-code"}})["code"];
  for (char& c : typed) c = c == '-' ? ' ' : static_cast<char>(std::toupper(c));
  const TestClient& phone = server.sign_up("", {{"recovery_code", typed}});
  CHECK(phone.latest("ok")["nickname"] == "aa");
  CHECK(phone.token != a.token);
  CHECK(server.sign_in(a.token).latest("ok")["nickname"] == "aa");
  CHECK(server.connect().code({{"type", "hello"}, {"protocol", 1}, {"recovery_code", old_code}}) ==
        "bad-token");
}

TEST_CASE_FIXTURE(TwoPlayers, "a rename reaches live matches and the ranking, and frees the old name") {
  won_by_a();
  const std::string id = under_way();
  CHECK(a.code({{"type", "rename"}, {"nickname", "BB"}}) == "nickname-taken");
  CHECK(a.code({{"type", "rename"}, {"nickname", "AA"}}) == "ok");
  CHECK(a.code({{"type", "rename"}, {"nickname", "zz"}}) == "ok");
  CHECK(b.request(about(id, "watch"))["players"]["cho"] == "zz");
  CHECK(server.db.table() == "1 zz 1-0-0, 2 bb 0-1-0");
  server.sign_up("aa");
}

TEST_CASE_FIXTURE(TwoPlayers, "a deleted player's matches stay, anonymous") {
  const std::string past = won_by_a();
  const std::string live = server.start(a, nullptr);
  CHECK(a.code({{"type", "delete-nickname"}}) == "not-allowed");
  a.request(about(live, "resign"));
  CHECK(a.code({{"type", "delete-nickname"}}) == "ok");
  CHECK(a.latest("signed-out")["reason"] == "deleted");
  CHECK(a.code(seek) == "hello-first");
  CHECK(server.connect().code({{"type", "hello"}, {"protocol", 1}, {"token", a.token}}) == "bad-token");
  server.sign_up("aa");
  CHECK(b.request(about(past, "watch"))["players"] == Json{{"cho", "?"}, {"han", "bb"}});
  CHECK(server.db.table({.period = store::Period::day}) == "1 bb 0-1-0");
  CHECK(by_rating() == "1 bb 0-1-0 1338");
}

TEST_CASE_FIXTURE(TwoPlayers,
                  "a ban signs a player out, resigns their matches and hides them until it is lifted") {
  won_by_a();
  under_way();
  CHECK(mentions(server.admin({"ban", "AA"}), "aa is banned"));
  CHECK(a.latest("signed-out")["reason"] == "banned");
  CHECK(b.latest("ended")["winner"] == "han");
  CHECK(server.connect().code({{"type", "hello"}, {"protocol", 1}, {"token", a.token}}) == "banned");
  CHECK(server.db.table() == "1 bb 1-1-0");
  CHECK(server.db.ranking({.sort = store::Sort::rating}).total == 1);
  server.admin({"unban", "aa"});
  CHECK(server.db.table({.period = store::Period::week}) == "1 aa 1-1-0, 1 bb 1-1-0");
  server.sign_in(a.token);
}

TEST_CASE_FIXTURE(TwoPlayers, "a ban whose resignations fail says so, and can be given again") {
  under_way();
  server.break_disk(true);
  CHECK(server.admin({"ban", "aa"}) == "unavailable");
  server.break_disk(false);
  CHECK(server.admin({"ban", "aa"}) == "aa is banned; matches being resigned: 1");
  CHECK(b.latest("ended")["winner"] == "han");
}

TEST_CASE_FIXTURE(TwoPlayers, "voiding a match gives back its win and its rating points, once") {
  won_by_a();
  const std::string before = by_rating();
  CHECK(before == "1 aa 1-0-0 1662, 2 bb 0-1-0 1338");
  const std::string id = won_by_a();
  CHECK(by_rating() != before);
  CHECK(mentions(server.admin({"void", id}), "ranking corrected"));
  CHECK(by_rating() == before);
  CHECK(server.db.table({.period = store::Period::day}) == "1 aa 1-0-0, 2 bb 0-1-0");
  CHECK(a.request(about(id, "watch"))["result"]["why_not"] == "voided");
  CHECK(server.admin({"void", id}) == "not-allowed");

  CHECK(mentions(server.admin({"void", under_way()}), "still in play"));
  CHECK(b.latest("ended")["why_not"] == "voided");
  CHECK(server.admin({"void", "nonsense"}) == "no-such-match");
}

TEST_CASE_FIXTURE(TwoPlayers, "resetting a token locks out every device but the one given the new secret") {
  const std::string answer = server.admin({"reset-token", "aa"});
  CHECK(a.latest("signed-out")["reason"] == "reset");
  CHECK(a.code({{"type", "hello"}, {"protocol", 1}, {"token", a.token}}) == "bad-token");
  CHECK(server.sign_in(answer.substr(answer.find(' ') + 1, 32)).latest("ok")["nickname"] == "aa");
  CHECK(server.admin({"reset-token", "nobody"}) == "no-such-player");
  CHECK(server.admin({"reset-token"}) == "bad-request");
}

}  // namespace daeguk::test
