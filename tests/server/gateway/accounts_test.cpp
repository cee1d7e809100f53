// Owning a nickname, and the admin commands.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {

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
