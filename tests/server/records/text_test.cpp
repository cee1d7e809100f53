#include "server/records/unicode.hpp"
#include "tests/server/records/reading.hpp"

namespace daeguk::records::tests {

using namespace std::string_literals;

TEST_CASE("the encoding is found out") {
  CHECK(decode("[\xC3\xCA \x8C\x63]") == "[초 똠]");  // The last is in CP949 and not in EUC-KR.
  CHECK(decode("[초 똠 José]") == "[초 똠 José]");
  CHECK(decode("\xFF\xFE\x08\xCD\r\0\n\0"s) == "\uFEFF초\n");
  CHECK(decode("\xFE\xFF\xCD\x08\0\n"s) == "\uFEFF초\n");
  CHECK(decode("\x08\xCD \0\"\0\"\0"s) == "초 \"\"");
  CHECK(decode("\u110E\u1169 \u1112\u1161\u11AB") == "초 한");
}

TEST_CASE("files in CP949 and UTF-8 may be joined") {
  CHECK(decode("[초]\n41\xDC\xB2"
               "42\n[\xC7\xD1]\n") == "[초]\n41兵42\n[한]\n");
}

TEST_CASE("line ends and stray bytes make no difference") {
  CHECK(decode("a\r\nb\rc\n\xFF\xFF[초]\x1A") == "a\nb\nc\n[초]");
  CHECK(play_in("\uFEFF[총수 \"1\"]\r1. 79졸78\r\uFEFF[총수 \"1\"]\r1. 71졸72\r") == "i4h4 | a4b4");
  CHECK(play_in("\uFEFF1. 79졸78") == "i4h4");
}

TEST_CASE("a file that is cut inside a character keeps the rest of the line") {
  CHECK(decode("졸마상차포\xEC") == "졸마상차포\uFFFD");
  CHECK(decode("\xC1\xB9\xB8") == "졸\uFFFD");
}

TEST_CASE("CP949 is written with Windows' line ends, and references for what it lacks") {
  CHECK(encode("초 똠 😀\n", Encoding::cp949) == "\xC3\xCA \x8C\x63 &#128512;\r\n");
}

TEST_CASE("no character is lost or changed on its way through CP949") {
  for (char32_t first = 0xA1; first < 0x10000; first += 100) {
    std::string name = "초";
    for (char32_t code = first; code < first + 100; ++code) {
      const bool surrogate = code >= 0xD800 && code < 0xE000;
      if (!surrogate) append_character(name += '.', code);
    }
    REQUIRE(one_in(encode("[White \"" + name + "\"]\n", Encoding::cp949)).players[Side::first] == name);
  }
}

TEST_CASE("a character that the C library would drop from CP949 becomes a reference") {
  CHECK(encode("초\U000E0001", Encoding::cp949) == "\xC3\xCA&#917505;");
}

TEST_CASE("a header keeps its key when its value would pass for UTF-8") {
  const std::string event = times(12, "媛↔가");
  CHECK(one_in(encode("[대회명 \"" + event + "\"]\n", Encoding::cp949)).event == event);
}

TEST_CASE("letters that references spell join into syllables, as others do") {
  CHECK(one_in("[Event \"&#4352;&#4449;\"]").event == "가");
}

TEST_CASE("a move's number may pass the largest that a FEN holds") {
  CHECK(play_in("[FEN \"r8/3k5/9/9/9/9/9/9/5K3/8R b - - 0 999999\"]\n999999... Ra9 1000000. Ri2") ==
        "a10a9 i1i2");
}

TEST_CASE("what is no record gives no game") {
  for (const std::string& bytes :
       {""s, "\n\n"s, "hello, world"s, R"({"moves":["a4b4"]})"s, "\x89PNG\r\n\x1A\n\0\0"s}) {
    CHECK(all_in(bytes).empty());
  }
}

TEST_CASE("no control character comes out of a header, and its length has a bound") {
  CHECK(one_in("[White \"a\x1B[2J&#10;&#27;\"]").players[Side::first] == "a [2J&#10;&#27;");
  CHECK(one_in("[White \"" + times(2000, "초") + "\"]").players[Side::first] ==
        times(most_value_bytes / 3, "초"));
  std::string headers;
  for (std::size_t i = 0; i <= most_tags; ++i) headers += "[k" + std::to_string(i) + " \"\"]";
  CHECK(play_in(headers + "1. Hc3") == "too-long@1");
}

}  // namespace daeguk::records::tests
