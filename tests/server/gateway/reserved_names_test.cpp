// The names that the page shows for the AI, a deleted player and an empty seat.
#include "tests/server/gateway/two_players.hpp"

namespace daeguk::test {

TEST_CASE_FIXTURE(TwoPlayers, "a reserved name cannot be taken, however it is spaced, cased or composed") {
  for (const std::string name : {"AI 최상급", "ai최상급", "ＡＩ\u3000최 상 급", "A I (master)", "𝐀𝐈 MASTER",
                                 "익 명", "\u110B\u1175\u11A8명", "EmptySeat", "ｙｏｕ"}) {
    CAPTURE(name);
    CHECK(server.connect().code({{"type", "hello"}, {"protocol", 1}, {"nickname", name}}) ==
          "nickname-taken");
    CHECK(a.code({{"type", "rename"}, {"nickname", name}}) == "nickname-taken");
    CHECK(server.admin({"rename", "bb", name}) == "nickname-taken");
  }
}

TEST_CASE_FIXTURE(TwoPlayers, "a name that only contains a reserved one is free") {
  for (const char* name : {"AI fan", "Aiden", "Master", "익명의 고수", "Young"})
    CHECK(a.code({{"type", "rename"}, {"nickname", name}}) == "ok");
}

TEST_CASE_FIXTURE(TwoPlayers, "one who holds a reserved name keeps it, and can be moderated") {
  REQUIRE(server.db.update_player("aa", store::Rename{*identity::parse_nickname("익명")}));
  CHECK(server.sign_in(a.token).latest("ok")["nickname"] == "익명");
  CHECK(mentions(server.admin({"rename", "익명", "cc"}), "is now cc"));
}

}  // namespace daeguk::test
