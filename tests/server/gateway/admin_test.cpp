// Voiding all of a player's matches, and the admin log, when the disk fails or stalls.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {

TEST_CASE_FIXTURE(TwoPlayers, "voiding a player says how far it came when it fails, and can be given again") {
  won_by_a();
  won_by_a();
  under_way();
  server.break_disk(true);
  CHECK(server.admin({"void", "--player", "aa"}) == "unavailable");
  server.break_disk(false);
  CHECK(mentions(server.admin({"log"}),
                 "void --player aa -> refused: matches of aa voided: 2, but not the rest"));
  CHECK(server.admin({"void", "--player", "aa"}) == "matches of aa voided: 1");
  CHECK(b.latest("ended")["why_not"] == "voided");
  CHECK(server.db.table().empty());
  CHECK(server.admin({"void", "--player", "aa"}) == "matches of aa voided: 0");
}

TEST_CASE_FIXTURE(TwoPlayers, "a command is in the log before it has done anything") {
  const std::string id = under_way();
  server.stall(true);
  server.gateway().run_admin_command(
      {"void", id}, [](const Expected<std::string>& /*answer*/) { FAIL("it was answered"); });
  CHECK(mentions(server.admin({"log"}), "void " + id + " -> no outcome is stored"));
}

TEST_CASE("the log keeps any bytes as one line of text") {
  GatewayFixture server;
  CHECK(server.admin({"ban", "a\"b\n\x1b[2J\xff 한글"}) == "no-such-player");
  const std::string log = server.admin({"log"});
  CHECK(mentions(log, R"(ban "a\"b\x0a\x1b[2J\xff 한글" -> refused: there is no player)"));
  CHECK(log.find_first_of("\n\x1b\xff") == std::string::npos);
}

}  // namespace daeguk::test
