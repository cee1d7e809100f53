#include "server/identity/nickname.hpp"
#include "server/identity/secrets.hpp"
#include "tests/server/support.hpp"

namespace daeguk::test {

using identity::parse_nickname;

TEST_CASE("a nickname is trimmed and composed before it is measured") {
  CHECK(parse_nickname("\u3000 달빛\t\n")->shown == "달빛");
  CHECK(parse_nickname("\u1112\u1161\u11AB\u1100\u1173\u11AF")->shown == "한글");
  CHECK(code_of(parse_nickname("\u1112\u1161\u11AB")) == "bad-nickname");
  CHECK(code_of(parse_nickname("가나다라마바사아자차카타파하거너")) == "ok");
  CHECK(code_of(parse_nickname("가나다라마바사아자차카타파하거너더")) == "bad-nickname");
}

TEST_CASE("nicknames that differ only in case, width or spacing are the same one") {
  CHECK(parse_nickname("ＫＩＮＧ")->key == parse_nickname("king")->key);
  CHECK(parse_nickname("Straße")->key == parse_nickname("STRASSE")->key);
  CHECK(parse_nickname("𝐊ing")->key == parse_nickname("king")->key);
  CHECK(parse_nickname("a\u00A0 b")->key == parse_nickname("a b")->key);
  CHECK(parse_nickname("king")->key != parse_nickname("kìng")->key);
}

TEST_CASE("a nickname has no control or invisible character") {
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  for (const std::string hidden :
       {"\u3164", "\u115F", "\u1160", "\uFFA0", "\u200B", "\u200D", "\u2060", "\uFE0F", "\u00AD", "\u2028",
        "\u2800", "\uE000", "\n", "\x7F", "\u061C"}) {
    CAPTURE(hidden);
    const auto nickname = parse_nickname("a" + hidden + "b");
    REQUIRE(code_of(nickname) == "bad-nickname");
    CHECK(mentions(nickname.error().message, "invisible character U+"));
  }
  CHECK(code_of(parse_nickname(std::string("a\0b", 3))) == "bad-nickname");
}

TEST_CASE("a nickname needs a letter or a digit, in valid UTF-8") {
  for (const char* good : {"ㅋㅋ", "42", "<b>x</b>", "'; --a"}) CHECK(code_of(parse_nickname(good)) == "ok");
  for (const char* bad : {"", "  ", "!!", "★★", "ab\xFF", "ab\xEA\xB0"})
    CHECK(code_of(parse_nickname(bad)) == "bad-nickname");
}

TEST_CASE("no person can pass for the AI") {
  CHECK(code_of(parse_nickname(identity::ai_nickname("master"))) == "nickname-taken");
  CHECK(code_of(parse_nickname("ａｉ  (easy)")) == "nickname-taken");
  CHECK(code_of(parse_nickname("AI(master)")) == "nickname-taken");
  CHECK(code_of(parse_nickname("AI fan")) == "ok");
}

TEST_CASE("a digest is SHA-256") {
  CHECK(identity::digest("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST_CASE("match ids and tokens are fresh each time") {
  CHECK(identity::could_be_match_id(identity::new_match_id(identity::secure_random)));
  CHECK(!identity::could_be_match_id("../../.."));
  CHECK(identity::new_token(identity::secure_random).size() == 32);
  CHECK(identity::new_token(identity::secure_random) != identity::new_token(identity::secure_random));
}

}  // namespace daeguk::test
