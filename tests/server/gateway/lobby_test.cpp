// Matchmaking, and what the lobby lists.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {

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

}  // namespace daeguk::test
