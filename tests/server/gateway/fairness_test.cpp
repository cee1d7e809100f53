// No client may slow another: long work yields, stalls are refunded, and the AI's work has a budget.
#include "server/analysis/search_limiter.hpp"
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {
namespace {

const Json ten_seconds{{"clock", {{"main", 10}}}};

int chos_time(TestClient& client, const std::string& id) {
  return client.request(about(id, "watch"))["state"]["clocks"]["cho"]["main_ms"];
}

// A limiter of its own, over the fixture's searcher and clock.
struct Budget {
  void ask(const std::string& address, std::size_t cost, std::stop_token stop = {}) {
    analysis::Job job{.client = address, .stop = std::move(stop)};
    if (limiter.refuse(job)) {
      answers += '!';
      return;
    }
    limiter.submit(std::move(job), cost,
                   [this](const Expected<analysis::Answer>& answer) { answers += answer ? '+' : '-'; });
  }

  void wait(Millis time) {
    server.wait(time);
    timers.run_due();
  }

  GatewayFixture server;
  TimerQueue timers{server};
  analysis::SearchLimiter limiter{server, timers, server.db.limits};
  std::string answers;  // Found, refused after a wait, or refused at once.
};

}  // namespace

TEST_CASE_FIXTURE(TwoPlayers, "a stall of the server is charged to no clock") {
  const std::string id = under_way(ten_seconds);
  server.wait(1s);
  server.freeze(30s);
  SUBCASE("if the flag's timer runs first") {
    server.wait(2s);
    CHECK(b.latest("clock")["clocks"]["cho"]["main_ms"] == 9000);
    CHECK(chos_time(b, id) == 7000);
    server.wait(7s);
    CHECK(b.latest("ended")["reason"] == "timeout");
  }
  SUBCASE("or a move that has waited in its socket") {
    CHECK(a.code(move(id, 2, "i4h4")) == "ok");
    CHECK(chos_time(b, id) == 9000);
    server.wait(10s);
    CHECK(b.latest("ended")["winner"] == "cho");
  }
}

TEST_CASE_FIXTURE(TwoPlayers, "a stall before a match is not refunded to it") {
  server.freeze(30s);
  const std::string id = server.start(a, &b, ten_seconds);
  server.wait(4s);
  CHECK(chos_time(b, id) == 6000);
}

TEST_CASE_FIXTURE(TwoPlayers, "a long history is sent a time slice at a time, and later events follow it") {
  const std::string id = under_way();
  a.request(move(id, 2, "i4h4"));
  b.request(move(id, 3, "i7h7"));
  TestClient& reader = server.sign_up("");
  server.steps_a_slice = 4;
  reader.send_request(about(id, "watch", {{"since", 0}}));
  const std::string first_slice = reader.take_inbox();
  CHECK(!mentions(first_slice, "moved 5"));
  server.steps_a_slice.reset();
  CHECK(a.code(move(id, 4, "a1a2")) == "ok");
  CHECK(reader.take_inbox().empty());
  while (server.run_slice()) {
  }
  CHECK(first_slice + ", " + reader.take_inbox() ==
        "ok, started 1, moved 2, moved 3, moved 4, moved 5, moved 6, clock");
}

TEST_CASE_FIXTURE(TwoPlayers, "a move that waits for a time slice is timed as it arrived") {
  const std::string id = under_way(ten_seconds);
  server.wait(9s);
  server.steps_a_slice = 0;
  const int sent = a.send_request(move(id, 2, "i4h4"));
  server.wait(5s);
  CHECK(a.reply_to(sent).is_null());
  server.steps_a_slice.reset();
  CHECK(server.run_slice());
  CHECK(chos_time(b, id) == 1000);
}

TEST_CASE("an address may have only so many requests waiting in rooms") {
  GatewayFixture server({.client = {.unanswered_per_address = 3}});
  TestClient& a = server.sign_up("aa");
  TestClient& neighbour = server.connect("elsewhere");
  neighbour.request({{"type", "hello"}, {"protocol", 1}});
  const std::string id = server.start(a, nullptr, {{"opponent", "self"}});
  server.stall(true);
  a.send_request(move(id, 0, "a4b4"));
  for (int i = 0; i < 2; ++i) CHECK(a.code(about(id, "watch")) == "no reply");
  CHECK(a.request(about(id, "watch"))["limit"] == "unanswered-per-address");
  CHECK(neighbour.code(about(id, "watch")) == "no reply");
  server.stall(false);
  CHECK(a.code(about(id, "watch")) == "ok");
}

TEST_CASE_FIXTURE(Budget, "an address's budget takes many cheap searches, or few dear ones") {
  for (int i = 0; i < 30; ++i) ask("class", analysis::cost::hint);
  for (int i = 0; i < 4; ++i) ask("class", analysis::cost::review_part);
  CHECK(server.searches().size() == 34);
  for (int i = 0; i < 5; ++i) ask("site", analysis::cost::full);
  CHECK(server.searches().size() == 38);
  CHECK(answers.empty());
}

TEST_CASE_FIXTURE(Budget, "a search that does not fit waits three seconds for room") {
  std::stop_source first;
  ask("site", analysis::cost::full, first.get_token());
  for (int i = 0; i < 6; ++i) ask("site", analysis::cost::full);
  first.request_stop();
  CHECK(server.searches().size() == 3);
  server.answer("a4b4");
  wait(2950ms);
  CHECK(server.searches().size() == 4);
  CHECK(answers == "+");
  wait(50ms);
  CHECK(answers == "+-");
}

TEST_CASE_FIXTURE(Budget, "only so many of an address's searches may wait") {
  for (std::size_t i = 0; i < 4 + analysis::SearchLimiter::most_waiting_per_address; ++i)
    ask("site", analysis::cost::full);
  ask("another", analysis::cost::full);
  CHECK(answers.empty());
  ask("site", analysis::cost::least);
  CHECK(answers == "!");
}

}  // namespace daeguk::test
