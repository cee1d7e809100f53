// Lag compensation, to the millisecond.
#include <array>

#include "tests/server/gateway/two_players.hpp"
#include "tests/server/match/match_fixture.hpp"

namespace daeguk::test {
namespace {

const Json three_second_period{{"clock", {{"byoyomi", 3}, {"periods", 1}}}};
const Json one_minute{{"clock", {{"main", 60}}}};

// `a` is Cho, and is the one who lags.
struct Lagging : TwoPlayers {
  void measure(TestClient& client, Millis rtt) {
    const auto payload = server.gateway().start_ping(client.connection());
    REQUIRE(payload);
    server.wait(rtt);
    server.gateway().receive_pong(client.connection(), *payload);
  }

  void begin(Millis rtt, const Json& terms) {
    measure(a, rtt);
    id = under_way(terms);
  }

  // The move arrives so long after the server began the turn.
  std::string move_after(Millis time, TestClient& client, const std::string& text) {
    server.wait(time);
    return client.code(move(id, turn++, text));
  }

  // Cho takes so long over each of so many moves, and Han no time. Gives what Cho is charged for each.
  std::vector<int> charges(int moves, Millis each, TestClient& as_cho, TestClient& as_han) {
    std::vector<int> charged;
    for (int made = 0; made < moves; ++made) {
      const int before = chos_clock(as_han)["main_ms"];
      const std::size_t step = (turn / 2) - 1;
      REQUIRE(move_after(each, as_cho, cho_moves.at(step)) == "ok");
      charged.push_back(before - chos_clock(as_han)["main_ms"].get<int>());
      REQUIRE(move_after(0ms, as_han, han_moves.at(step)) == "ok");
    }
    return charged;
  }

  Json chos_clock(TestClient& client) const {
    return client.request(about(id, "watch"))["state"]["clocks"]["cho"];
  }
  bool over() const { return !b.latest("ended").is_null(); }

  static constexpr std::array cho_moves{"a1a2", "a2a3", "a3a4", "a4a5", "i1i2",
                                        "i2i3", "i4h4", "i3i4", "i4i5"};
  static constexpr std::array han_moves{"a10a9", "a9a8", "a8a7", "a7a6", "i10i9",
                                        "i9i8",  "i7h7", "i8i7", "i7i6"};
  std::string id;
  int turn = 2;
};

}  // namespace

TEST_CASE_FIXTURE(Lagging, "lag: ping reports the round trip, which only the right pong measures") {
  const Json ping{{"type", "ping"}};
  CHECK(!server.gateway().start_ping(server.connect().connection()));
  const auto payload = server.gateway().start_ping(a.connection());
  CHECK(!server.gateway().start_ping(a.connection()));
  server.wait(100ms);
  server.gateway().receive_pong(a.connection(), "");
  server.gateway().receive_pong(a.connection(), *server.gateway().start_ping(b.connection()));
  CHECK(!a.request(ping).contains("rtt_ms"));
  for (int pongs = 0; pongs < 2; ++pongs) {
    server.wait(400ms);
    server.gateway().receive_pong(a.connection(), *payload);
    CHECK(a.request(ping)["rtt_ms"] == 500);
  }
}

TEST_CASE_FIXTURE(Lagging, "lag: a quick connection is measured once a second, and its flag is not put off") {
  begin(24ms, three_second_period);
  CHECK(!server.gateway().start_ping(a.connection()));
  CHECK(!chos_clock(b).contains("lag_allowance_ms"));
  server.wait(2999ms);
  CHECK(server.gateway().start_ping(a.connection()));
  CHECK(!over());
  server.wait(1ms);
  CHECK(over());
}

TEST_CASE_FIXTURE(Lagging, "lag: through 250 ms each way, an instant reply costs nothing") {
  begin(500ms, {{"clock", {{"main", 600}}}});
  CHECK(b.latest("moved")["state"]["clocks"]["cho"]["lag_allowance_ms"] == 500);
  CHECK(charges(9, 500ms, a, b) == std::vector(9, 0));
}

TEST_CASE_FIXTURE(Lagging, "lag: through 250 ms each way, a move made 2.75 s into a 3 s period stands") {
  begin(500ms, three_second_period);
  CHECK(move_after(250ms + 2750ms + 250ms, a, "a1a2") == "ok");
  CHECK(chos_clock(b) == Json{{"main_ms", 0}, {"period_ms", 3000}, {"periods", 1}});
}

TEST_CASE_FIXTURE(Lagging,
                  "lag: the flag waits for the credit and no longer, so a move made at 4.2 s loses") {
  begin(500ms, three_second_period);
  server.wait(3499ms);
  CHECK(!over());
  server.wait(1ms);
  CHECK(b.latest("ended")["reason"] == "timeout");
  CHECK(move_after(1200ms, a, "a1a2") == "match-over");
}

TEST_CASE_FIXTURE(Lagging, "lag: the flag waits for lag that began during the turn") {
  begin(0ms, three_second_period);
  server.wait(1s);
  measure(a, 500ms);
  CHECK(move_after(1999ms, a, "a1a2") == "ok");
}

TEST_CASE_FIXTURE(Lagging, "lag: a move is credited for its own connection, and not for a slower one") {
  begin(500ms, one_minute);
  CHECK(charges(1, 700ms, server.sign_in(a.token), b) == std::vector{700});
}

TEST_CASE_FIXTURE(Lagging, "lag: a late move is refused, even while the flag waits for a slower connection") {
  begin(500ms, three_second_period);
  CHECK(move_after(3100ms, server.sign_in(a.token), "a1a2") == "match-over");
  CHECK(b.latest("ended")["reason"] == "timeout");
}

TEST_CASE_FIXTURE(Lagging, "lag: a credit never adds time to a clock") {
  begin(500ms, one_minute);
  CHECK(charges(1, 100ms, a, b) == std::vector{0});
}

TEST_CASE_FIXTURE(Lagging, "lag: stalled pongs gain a second a move, and then only the quota's refill") {
  begin(9s, {{"clock", {{"main", 600}}}});
  CHECK(charges(9, 2s, a, b) == std::vector{1000, 1000, 1000, 1000, 1000, 1000, 1004, 1334, 1334});
}

TEST_CASE_FIXTURE(Lagging, "lag: a fast clock credits less, and a restart does not refill the quota") {
  begin(9s, one_minute);
  CHECK(charges(7, 1s, a, b) == std::vector(7, 1000 - 585));
  server.restart();
  TestClient& as_cho = server.sign_in(a.token);
  measure(as_cho, 9s);
  CHECK(charges(1, 1s, as_cho, server.sign_in(b.token)) == std::vector{1000 - 390});
}

TEST_CASE_FIXTURE(Lagging, "lag: a takeback agreed while the flag waits leaves the period whole") {
  begin(500ms, three_second_period);
  REQUIRE(b.code(about(id, "takeback", {{"turn", 2}})) == "ok");
  server.wait(3250ms);
  REQUIRE(a.code(about(id, "accept", {{"turn", 2}, {"offer", "takeback"}})) == "ok");
  CHECK(chos_clock(b)["periods"] == 1);
}

TEST_CASE_FIXTURE(Lagging, "lag: the AI is credited nothing of its opponent's") {
  measure(a, 500ms);
  id = server.start(a, nullptr, {{"opponent", "ai"}, {"level", "master"}, {"clock", {{"main", 60}}}});
  a.request(move(id, 0, "a4b4"));
  CHECK(!a.latest("moved")["state"]["clocks"]["han"].contains("lag_allowance_ms"));
  server.wait(5s);
  server.answer("a7b7", 700ms);
  CHECK(a.latest("moved")["state"]["clocks"]["han"]["main_ms"] == 59'300);
}

TEST_CASE("lag: a turn whose event came late is postponed once, and only for its mover") {
  MatchFixture game(janggi_terms(match::Opponent::person, match::TimeControl{.main = 3s}));
  game.begin().play({"a4b4", "a7b7"});
  const auto seq = game.match.seq();
  CHECK(!game.match.postpone_turn(guest, seq, 2s));
  CHECK(!game.match.postpone_turn(host, seq - 1, 2s));
  CHECK(game.match.postpone_turn(host, seq, 1s));
  CHECK(game.match.postpone_turn(host, seq, 2s));
  CHECK(!game.match.postpone_turn(host, seq, 2s));
  CHECK(game.match.deadline(game.now) == game.now.tick + 5s);
}

}  // namespace daeguk::test
