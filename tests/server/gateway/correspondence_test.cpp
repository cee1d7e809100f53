// Matches of so many days a move.
#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {
namespace {

const Json three_days{{"clock", {{"days", 3}}}};

Json watched(GatewayFixture& server, const std::string& id) {
  return server.sign_up("").request(about(id, "watch"));
}

Millis time_left(GatewayFixture& server, const std::string& id) {
  const Json clocks = watched(server, id)["state"]["clocks"];
  return Millis(clocks[clocks["running"].get<std::string>()]["period_ms"].get<std::int64_t>());
}

struct OverDays {
  OverDays() {
    REQUIRE(kim.code(move(id, 0, "a4b4")) == "ok");
    REQUIRE(lee.code(move(id, 1, "a7b7")) == "ok");
  }

  GatewayFixture server;
  TestClient& kim = server.sign_up("kim");
  TestClient& lee = server.sign_up("lee");
  std::string id = server.start(kim, &lee, three_days);
};

TEST_CASE_FIXTURE(OverDays, "each move has its days afresh, and the match waits out of memory") {
  server.wait(48h);
  CHECK(server.gateway().matches_in_memory() == 0);
  CHECK(time_left(server, id) == 24h);
  CHECK(kim.code(move(id, 2, "b4a4")) == "ok");
  CHECK(time_left(server, id) == 72h);
}

TEST_CASE_FIXTURE(OverDays, "a restart neither gives nor takes time, and loads no waiting match") {
  server.wait(5h);
  server.restart(7h);
  CHECK(server.gateway().matches_in_memory() == 0);
  CHECK(time_left(server, id) == 60h);
  CHECK(!watched(server, id)["state"]["clocks"].contains("held_ms"));
  server.freeze(10s);
  CHECK(time_left(server, id) == 60h - 10s);
}

TEST_CASE_FIXTURE(OverDays, "the flag falls with nobody connected, and a move in the last moment stands") {
  server.restart(72h - 1ms);
  CHECK(server.sign_in(kim.token).code(move(id, 2, "b4a4")) == "ok");
  server.restart(72h);
  const auto stored =
      server.db.io.await<store::StoredMatch>([&](auto done) { server.db.store->load(id, std::move(done)); });
  const auto& ended = std::get<match::Ended>(stored->journal.back().event);
  CHECK((ended.reason == "timeout" && ended.winner == Side::first && !ended.why_not));
}

TEST_CASE_FIXTURE(OverDays, "an offer does not begin the turn again") {
  server.wait(70h);
  REQUIRE(kim.code(about(id, "takeback", {{"turn", 2}})) == "ok");
  server.restart(2h);
  CHECK(watched(server, id)["result"]["reason"] == "timeout");
}

TEST_CASE_FIXTURE(OverDays, "absence is no ground for a claim") {
  kim.leave();
  server.wait(48h);
  CHECK(lee.code(about(id, "claim")) == "not-allowed");
}

TEST_CASE("over days, a set-up has the days too, and the AI answers at once") {
  GatewayFixture server;
  TestClient& kim = server.sign_up("kim");
  const std::string choosing =
      server.start(kim, &server.sign_up("lee"), {{"clock", {{"days", 1}}}, {"setup", "choose"}});
  server.wait(23h);
  CHECK(watched(server, choosing)["state"]["setup_ms"] == Millis(1h).count());
  server.wait(2h);
  CHECK(watched(server, choosing)["state"]["phase"] == "playing");

  const std::string with_ai = server.start(kim, nullptr, {{"clock", {{"days", 1}}}, {"opponent", "ai"}});
  REQUIRE(kim.code(move(with_ai, 0, "a4b4")) == "ok");
  server.restart();
  REQUIRE(server.searches().size() == 1);
  server.answer("a7b7");
  server.wait(1s);
  CHECK(watched(server, with_ai)["state"]["turn"] == 2);
}

TEST_CASE("days are from 1 to 14") {
  GatewayFixture server;
  TestClient& kim = server.sign_up("kim");
  for (const double days : {0.0, 15.0, 1.5}) {
    const Json reply = kim.request(
        {{"type", "create"}, {"game", "omok"}, {"opponent", "friend"}, {"clock", {{"days", days}}}});
    CHECK(reply["message"] == R"("clock.days" must be a whole number from 1 to 14)");
  }
}

}  // namespace
}  // namespace daeguk::test
