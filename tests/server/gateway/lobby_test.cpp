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

TEST_CASE("a client that applies the lobby's changes has the list that others are sent whole") {
  GatewayFixture server({.client = Limits::lifted});
  TestClient& whole = server.sign_up("");
  TestClient& follower = server.sign_up("");
  TestClient& challenger = server.sign_up("host");
  TestClient& joiner = server.sign_up("guest");
  whole.request({{"type", "lobby"}, {"game", "janggi"}});
  Json followed = follower.request({{"type", "lobby"}, {"game", "janggi"}, {"changes", true}});
  std::mt19937 random(1);
  std::vector<std::string> ids;
  const auto change_something = [&] {
    const std::size_t choice = ids.empty() ? 0 : random() % 8;
    if (choice < 4) {
      ids.push_back(server.start(challenger, nullptr, {{"public", true}}));
      return;
    }
    const std::string& id = ids[random() % ids.size()];
    if (choice == 4) challenger.request(about(id, "abort"));
    if (choice == 5) whole.request(about(id, "watch"));
    if (choice > 5) joiner.request(about(id, "join"));
  };
  for (int second = 0; second < 60; ++second) {
    for (std::size_t changes = 1 + (random() % 6); changes > 0; --changes) change_something();
    server.wait(2s);
    for (const Json& notice : std::exchange(follower.inbox, {})) {
      REQUIRE(notice["type"] == "lobby-changes");
      for (const Json& change : notice["changes"]) {
        Json& list = followed[change["section"].get<std::string>()];
        const auto at = list.begin() + change["at"].get<int>();
        list.insert(list.erase(at, at + change["remove"].get<int>()), change["insert"].begin(),
                    change["insert"].end());
      }
    }
    for (const char* section : {"challenges", "matches"})
      REQUIRE(followed[section] == whole.latest("lobby")[section]);
  }
  REQUIRE(followed["challenges"].size() == 50);
  server.start(challenger, nullptr, {{"public", true}});
  server.wait(2s);
  CHECK(follower.latest("lobby-changes").dump().size() * 20 < whole.latest("lobby").dump().size());
}

}  // namespace daeguk::test
