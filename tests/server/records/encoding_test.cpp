#include "server/records/text/unicode.hpp"
#include "tests/server/records/support.hpp"

namespace daeguk::records::tests {

using namespace std::string_literals;

namespace {

std::string decode(std::string_view bytes) { return Decoder(std::nullopt).decode(bytes, true); }

std::string in_cp949(std::string_view text) { return encode(text, Encoding::cp949); }

}  // namespace

TEST_CASE("the encoding is detected") {
  CHECK(decode("[\xC3\xCA \x8C\x63]") == "[초 똠]");  // The last is in CP949 and not in EUC-KR.
  CHECK(decode("[초 똠 José]") == "[초 똠 José]");
  CHECK(decode("\xFF\xFE\x08\xCD\r\0\n\0"s) == "\uFEFF초\n");
  CHECK(decode("\xFE\xFF\xCD\x08\0\n"s) == "\uFEFF초\n");
  CHECK(decode("\x08\xCD \0\"\0\"\0"s) == "초 \"\"");
  CHECK(decode("\u110E\u1169 \u1112\u1161\u11AB") == "초 한");
}

TEST_CASE("files in CP949 and UTF-8 may be joined") {
  // By itself, the line with 兵 is also UTF-8.
  CHECK(decode("[초]\n41\xDC\xB2"
               "42\n[\xC7\xD1]\n") == "[초]\n41兵42\n[한]\n");
  CHECK(decode("[초]\n79졸78\n[\xC7\xD1]\n41\xDC\xB2"
               "42\n[초]\n") == "[초]\n79졸78\n[한]\n41兵42\n[초]\n");
  CHECK(decode("[초]\n79졸78\n" + in_cp949("결승전\n1. 79졸78\n") + "1. 12마33\n") ==
        "[초]\n79졸78\n결승전\n1. 79졸78\n1. 12마33\n");
}

TEST_CASE("each game of joined files has its own encoding") {
  const std::string korean = "[초대국자 \"똠\"]\n1. 79졸78\n";
  const std::string western = "[White \"Zoë\"]\n1. Hc3\n";
  CHECK(decode(in_cp949(korean) + "[White \"Zo\xEB\"]\n1. Hc3\n" + korean + in_cp949(korean)) ==
        korean + western + korean + korean);
}

TEST_CASE("a line or two of CP949, too little for the detector, is read as Korean") {
  for (const std::string text :
       {"1. 79졸78", "1. 79卒78 2. 12馬33", "1. 41漢兵42", "한수쉼", "[총수 \"2\"]", "[초대국자 \"똠\"]",
        "[초대국자 \"똠방각하\"]\n[한대국자 \"쌰뷁햏\"]", "[White \"햏자\"]",
        "[Event \"The championship of the east and the west\"]\n[White \"홍길동\"]"}) {
    CAPTURE(text);
    const std::string bytes = in_cp949(text);
    REQUIRE(bytes.find("&#") == std::string::npos);
    CHECK(decode(bytes) == text);
  }
}

TEST_CASE("a damaged name does not turn a game in CP949 into Latin-1") {
  const std::string opening = "[Event \"The championship of the east\"]\n[White \"홍길동\"]\n[Black \"김";
  CHECK(decode(in_cp949(opening) + "\xC3\"]") == opening + "\uFFFD\"]");
}

TEST_CASE("one accent among English words is enough for UTF-8") {
  const std::string text = "[Event \"The championship of the east and the west\"]\n[White \"Zoë\"]";
  CHECK(decode(text) == text);
}

TEST_CASE("PGN in Latin-1 keeps its accents, and the quotes that Windows adds") {
  const Record game = read_one(
      "[Event \"\x93La Coru\xF1"
      "a\x94\"]\n[White \"S\xF8ren\"]\n[Black \"\xC1lvarez\"]\n\n1. Hc3 *\n");
  CHECK(game.event == "“La Coruña”");
  CHECK(game.players[Side::first] == "Søren");
  CHECK(game.players[Side::second] == "Álvarez");
}

TEST_CASE("a named encoding is used in place of the detected one") {
  const auto decode_as = [](std::string_view name, std::string_view bytes) {
    const auto charset = Charset::find(name);
    REQUIRE(charset);
    return Decoder(charset).decode(bytes, true);
  };
  CHECK(decode_as("Shift_JIS", "\x8F\xAB\x8A\xFB\r\n") == "将棋\n");
  CHECK(decode_as("windows-1251", "\xC8\xEB\xFC\xFF") == "Илья");  // 0xFF is a letter here.
  CHECK(decode_as("latin1", "\xC1lvarez") == "Álvarez");
  CHECK(decode_as("utf-16le", "\x08\xCD") == "초");
  CHECK(decode_as("UTF8", "\xFF초\x1A") == "초");
  for (const char* name : {"cp949", "CP-949", "EUC-KR", "uhc", "ms949", "windows-949", "ks_c_5601-1987"}) {
    CAPTURE(std::string_view(name));
    CHECK(decode_as(name, "\xFF\x8C\x63\\\xDC\xB2") == "똠\\兵");
  }
}

TEST_CASE("only the name of an encoding finds a charset") {
  for (const std::string& name :
       {""s, "klingon"s, "utf-8,swaplfnl"s, "utf-8\0x"s, "한글"s, repeated(100, "a")}) {
    CAPTURE(name);
    CHECK(!Charset::find(name));
  }
}

TEST_CASE("line ends and stray bytes make no difference") {
  CHECK(decode("a\r\nb\rc\n\xFF\xFF[초]\x1A") == "a\nb\nc\n[초]");
  CHECK(moves_and_errors("\uFEFF[총수 \"1\"]\r1. 79졸78\r\uFEFF[총수 \"1\"]\r1. 71졸72\r") == "i4h4 | a4b4");
  CHECK(moves_and_errors("\uFEFF1. 79졸78") == "i4h4");
}

TEST_CASE("a file that is cut inside a character keeps the rest of the line") {
  CHECK(decode("졸마상차포\xEC") == "졸마상차포\uFFFD");
  CHECK(decode("\xC1\xB9\xB8") == "졸\uFFFD");
  CHECK(decode("{\xC1\xB9\xB8} 1.") == "{졸\uFFFD} 1.");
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
    REQUIRE(read_one(encode("[White \"" + name + "\"]\n", Encoding::cp949)).players[Side::first] == name);
  }
}

TEST_CASE("a character that ICU would drop, or that only it reads as CP949, becomes a reference") {
  CHECK(encode("초\u0080\uE000\uF8F7", Encoding::cp949) == "\xC3\xCA&#128;&#57344;&#63735;");
  CHECK(encode("초\U000E0001", Encoding::cp949) == "\xC3\xCA&#917505;");
}

TEST_CASE("a header keeps its key when its value would pass for UTF-8") {
  const std::string event = repeated(12, "媛↔가");
  CHECK(read_one(encode("[대회명 \"" + event + "\"]\n", Encoding::cp949)).event == event);
}

TEST_CASE("letters that references spell join into syllables, as others do") {
  CHECK(read_one("[Event \"&#4352;&#4449;\"]").event == "가");
}

TEST_CASE("a move's number may pass the largest that a FEN holds") {
  CHECK(moves_and_errors("[FEN \"r8/3k5/9/9/9/9/9/9/5K3/8R b - - 0 999999\"]\n999999... Ra9 1000000. Ri2") ==
        "a10a9 i1i2");
}

TEST_CASE("what is no record gives no game") {
  for (const std::string& bytes :
       {""s, "\n\n"s, "hello, world"s, R"({"moves":["a4b4"]})"s, "\x89PNG\r\n\x1A\n\0\0"s}) {
    CHECK(read_all(bytes).empty());
  }
}

TEST_CASE("no control character comes out of a header, and its length has a bound") {
  CHECK(read_one("[White \"a\x1B[2J&#10;&#27;\"]").players[Side::first] == "a [2J&#10;&#27;");
  CHECK(read_one("[White \"" + repeated(2000, "초") + "\"]").players[Side::first] ==
        repeated(max_value_bytes / 3, "초"));
  std::string headers;
  for (std::size_t i = 0; i <= max_tags; ++i) headers += "[k" + std::to_string(i) + " \"\"]";
  CHECK(moves_and_errors(headers + "1. Hc3") == "too-long@1");
}

TEST_CASE("a header with bytes that spell nothing has a warning") {
  const Record game = read_one("[Event \"?\"]\n[White \"\xC8\xAB\xB1\xE6\xB5\"]\n1. Hc3");
  REQUIRE(game.warnings.size() == 1);
  CHECK(game.warnings[0].code == WarningCode::garbled);
  CHECK(game.warnings[0].line == 2);
}

}  // namespace daeguk::records::tests
