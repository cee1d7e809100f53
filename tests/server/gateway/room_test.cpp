// Ordering, durability and memory: what a room adds to a match.
#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {

TEST_CASE("nothing is acknowledged or announced before its commit, and the reply comes first") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  const std::string id = server.start(a, &b);
  server.stall(true);
  a.send_request(move(id, 0, "a4b4"));
  b.send_request(about(id, "watch"));
  CHECK(a.take_inbox() + b.take_inbox() == "");
  server.stall(false);
  CHECK(a.take_inbox() == "ok, moved 2");
  CHECK(b.take_inbox() == "moved 2, ok");
}

TEST_CASE("requests behind a hello wait for it") {
  GatewayFixture server;
  TestClient& a = server.connect();
  a.send_request({{"type", "hello"}, {"protocol", 1}, {"nickname", "aa"}});
  a.send_request({{"type", "create"}, {"game", "janggi"}, {"opponent", "self"}});
  CHECK(a.take_inbox() == "ok, ok, started 1");

  TestClient& b = server.connect();
  b.send_request({{"type", "hello"}, {"protocol", 1}, {"nickname", "aa"}});
  b.send_request({{"type", "create"}, {"game", "janggi"}, {"opponent", "self"}});
  b.send_request({{"type", "hello"}, {"protocol", 1}, {"nickname", "bb"}});
  b.send_request({{"type", "hello"}, {"protocol", 1}, {"nickname", "cc"}});
  CHECK(b.take_inbox() == "nickname-taken, hello-first, ok, bad-request");
}

TEST_CASE("of two who join at once, one gets the seat") {
  GatewayFixture server;
  const std::string id = server.start(server.sign_up("aa"), nullptr);
  TestClient& b = server.sign_up("bb");
  TestClient& c = server.sign_up("cc");
  b.send_request(about(id, "join"));
  c.send_request(about(id, "join"));
  CHECK(b.take_inbox() == "ok, started 1");
  CHECK(c.take_inbox() == "match-full");
}

TEST_CASE("a move is timed as it arrives, and the next clock starts when the move is announced") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  const std::string id = server.start(a, &b, {{"clock", {{"main", 10}}}});
  server.wait(9999ms);
  server.stall(true);
  a.send_request(move(id, 0, "a4b4"));
  server.wait(20s);
  server.stall(false);
  CHECK(b.take_inbox() == "moved 2");
  CHECK(b.latest("moved")["state"]["clocks"]["cho"]["main_ms"] == 1);
  server.wait(9999ms);
  CHECK(b.code(move(id, 1, "a7b7")) == "ok");
  server.wait(1ms);
  CHECK(b.latest("ended")["reason"] == "timeout");
  CHECK(server.db.table() == "1 bb 1-0-0, 2 aa 0-1-0");
}

TEST_CASE("no flag falls while the server is stopping, since it reads no more moves") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  const std::string id = server.start(a, &server.sign_up("bb"), {{"clock", {{"main", 10}}}});
  const std::string token = a.token;
  server.wait(9s);
  server.gateway().prepare_to_stop();
  server.wait(3s);
  server.restart();
  CHECK(server.sign_in(token).code(move(id, 0, "a4b4")) == "ok");
}

TEST_CASE("a failed commit changes nothing, and costs the mover no time") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  const std::string id = server.start(a, &b, {{"clock", {{"main", 10}}}});
  server.wait(9s);
  server.break_disk(true);
  CHECK(a.code(move(id, 0, "a4b4")) == "unavailable");
  CHECK(b.take_inbox() == "clock");
  server.wait(10min);
  server.break_disk(false);
  CHECK(a.code(move(id, 0, "i4h4")) == "ok");
  CHECK(b.latest("moved")["seq"] == 2);
}

TEST_CASE("after a restart the turn begins afresh, and is held until the mover returns") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  const std::string id = server.start(a, &b, {{"clock", {{"main", 10}}}});
  server.wait(2s);
  a.request(move(id, 0, "a4b4"));
  b.request(move(id, 1, "a7b7"));
  server.wait(5s);
  server.restart(5h);
  TestClient& b_again = server.sign_in(b.token);
  server.wait(20s);
  const Json clocks = b_again.request(about(id, "watch"))["state"]["clocks"];
  CHECK(clocks["cho"]["main_ms"] == 8000);
  CHECK(clocks["held_ms"] == 10'000);

  Millis flag_in = 18s;
  SUBCASE("who does") {
    server.sign_in(a.token);
    CHECK(b_again.take_inbox() == "clock");
    flag_in = 8s;
  }
  SUBCASE("or for thirty seconds") {}
  server.wait(flag_in - 1ms);
  CHECK(b_again.take_inbox().empty());
  server.wait(1ms);
  CHECK(b_again.take_inbox() == "ended 4");
}

TEST_CASE("a client that catches up gets the same events as those who were there, at the pace they read") {
  Limits limits;
  limits.max_unsent_bytes = 16'000;
  GatewayFixture server(limits);
  TestClient& a = server.sign_up("aa", {{"thin", true}});
  const std::string id =
      server.start(a, nullptr, {{"opponent", "self"}, {"clock", {{"main", 99}}}, {"setup", "choose"}});
  for (const char* setup : {"bnnb", "nbnb"}) a.request(about(id, "setup", {{"setup", setup}}));
  for (int turn = 0; turn < 20; turn += 2) {
    server.wait(1s);
    a.request(move(id, turn, "a4b4"));
    a.request(about(id, "takeback", {{"turn", turn + 1}}));
  }
  TestClient& late = server.sign_up("", {{"thin", true}});
  CHECK(late.code(about(id, "watch", {{"since", 99}})) == "bad-request");
  CHECK(late.request(about(id, "watch", {{"since", 1}}))["seq"] == 23);
  late.drain();
  CHECK(late.inbox.size() < 5);
  a.request(about(id, "resign"));
  for (int i = 0; i < 30; ++i) late.drain();
  CHECK(late.inbox.size() == 23);
  CHECK(late.inbox == a.inbox);
  CHECK(server.gateway().matches_in_memory() == 0);
}

TEST_CASE("finished and idle matches leave memory, and their watchers miss nothing") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  const std::string untimed = server.start(a, &b, {{"clock", nullptr}});
  server.start(a, &b, {{"clock", {{"main", 3600}}}});
  CHECK(server.gateway().matches_in_memory() == 2);
  server.wait(10min);
  CHECK(server.gateway().matches_in_memory() == 1);
  a.request(move(untimed, 0, "a4b4"));
  a.request(about(untimed, "resign"));
  CHECK(b.take_inbox() == "moved 2, ended 3");
  CHECK(a.code(move(untimed, 0, "a4b4")) == "ok");
  CHECK(server.gateway().matches_in_memory() == 1);
}

TEST_CASE("a match on disk is aborted on time, with nobody asking") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  server.start(a, nullptr);
  server.start(a, nullptr, {{"opponent", "self"}});
  server.restart();
  CHECK(server.gateway().matches_in_memory() == 0);
  server.wait(24h);
  CHECK(server.sign_in(a.token).latest("ok")["matches"].size() == 1);
  server.wait(29 * 24h);
  CHECK(server.sign_in(a.token).latest("ok")["matches"].empty());
}

TEST_CASE("a refused request leaves no room behind") {
  Limits limits;
  limits.max_rooms = 1;
  GatewayFixture server(limits);
  TestClient& a = server.sign_up("aa");
  CHECK(a.code(about("00000000", "watch")) == "no-such-match");
  CHECK(a.code({{"type", "create"}, {"game", "janggi"}, {"opponent", "self"}, {"setup", "x"}}) ==
        "bad-request");
  server.start(a, nullptr);
  CHECK(a.code({{"type", "create"}, {"game", "janggi"}, {"opponent", "self"}}) == "busy");
}

TEST_CASE("a player who leaves while their move is being stored has still made it") {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  const std::string id = server.start(a, &b);
  a.send_request(move(id, 0, "a4b4"));
  a.leave();
  CHECK(b.take_inbox() == "moved 2");
  CHECK(a.take_inbox().empty());
}

TEST_CASE("nicknames are rationed by address, and a taken one costs nothing") {
  Limits limits;
  limits.client.nicknames_per_hour = 2;
  GatewayFixture server(limits);
  const auto claim = [&](const std::string& nickname, const std::string& address) {
    return server.connect(address).code({{"type", "hello"}, {"protocol", 1}, {"nickname", nickname}});
  };
  CHECK(claim("aa", "x") == "ok");
  CHECK(claim("aa", "x") == "nickname-taken");
  CHECK(claim("bb", "x") == "ok");
  CHECK(claim("cc", "y") == "ok");
  CHECK(claim("dd", "x") == "rate-limited");
  server.wait(31min);
  CHECK(claim("dd", "x") == "ok");
}

}  // namespace daeguk::test
