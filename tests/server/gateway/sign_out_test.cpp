// Signing out, here or on every other device.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {
namespace {

// Player `a` has a second tab, with the same token, and a phone, with its own.
struct SeveralDevices : TwoPlayers {
  Json sign_out{{"type", "sign-out"}};
  Json sign_out_others{{"type", "sign-out"}, {"others", true}};
  std::string code = a.request({{"type", "recovery-code"}})["code"];
  TestClient& tab = server.sign_in(a.token);
  TestClient& phone = server.sign_up("", {{"recovery_code", code}});

  std::string hello_with(const std::string& token) {
    return server.connect().code({{"type", "hello"}, {"protocol", 1}, {"token", token}});
  }
};

}  // namespace

TEST_CASE_FIXTURE(SeveralDevices, "signing out ends one token, on every connection that used it") {
  CHECK(a.code(sign_out) == "ok");
  for (TestClient* client : {&a, &tab}) {
    CHECK(client->latest("signed-out")["reason"] == "signed-out");
    CHECK(client->code({{"type", "delete-nickname"}}) == "hello-first");
  }
  CHECK(a.code(sign_out) == "hello-first");
  CHECK(hello_with(a.token) == "bad-token");
  CHECK(a.code({{"type", "hello"}, {"protocol", 1}, {"nickname", "aa"}}) == "nickname-taken");
  CHECK(phone.code(seek) == "ok");
  CHECK(a.request({{"type", "hello"}, {"protocol", 1}, {"recovery_code", code}})["nickname"] == "aa");
}

TEST_CASE_FIXTURE(SeveralDevices, "signing out the others keeps this token, and other players' tokens") {
  CHECK(a.code(sign_out_others) == "ok");
  CHECK(phone.latest("signed-out")["reason"] == "revoked");
  CHECK(phone.code(seek) == "hello-first");
  CHECK(hello_with(phone.token) == "bad-token");
  CHECK(tab.code(seek) == "ok");
  CHECK(hello_with(a.token) == "ok");
  CHECK(hello_with(b.token) == "ok");
}

TEST_CASE_FIXTURE(SeveralDevices, "of two devices that sign out each other at once, the first stays") {
  const int first = a.send_request(sign_out_others);
  const int second = phone.send_request(sign_out_others);
  server.settle();
  CHECK(a.reply_to(first)["type"] == "ok");
  CHECK(phone.reply_to(second)["code"] == "bad-token");
  CHECK(hello_with(a.token) == "ok");
}

TEST_CASE_FIXTURE(SeveralDevices, "a match goes on after signing out, for the player's other devices") {
  const std::string id = under_way();
  REQUIRE(a.code(sign_out) == "ok");
  CHECK(a.code(about(id, "resign")) != "ok");
  CHECK(phone.code(move(id, 2, "b4a4")) == "ok");
}

TEST_CASE_FIXTURE(SeveralDevices, "signing out ends the connection's seek") {
  REQUIRE(a.code(seek) == "ok");
  REQUIRE(a.code(sign_out) == "ok");
  REQUIRE(b.code(seek) == "ok");
  server.wait(1min);
  CHECK(server.sign_in(b.token).latest("ok")["matches"].empty());
}

TEST_CASE_FIXTURE(SeveralDevices, "hello tells whether there is a code to come back with after signing out") {
  CHECK(server.sign_in(a.token).latest("ok")["has_recovery_code"] == true);
  CHECK(server.sign_in(b.token).latest("ok")["has_recovery_code"] == false);
}

}  // namespace daeguk::test
