#include "tests/server/records/support.hpp"

namespace daeguk::records::tests {

TEST_CASE("a move is the same however it is spelt") {
  for (const char* moves :
       {"1. 79졸78 2. 12마33", "1. 79卒78 2. 12馬33", "1. 79楚卒78 2. 12漢馬33",
        "1. 79초병78 <8> 2. 12한마33<0>", "1.79졸78, 2.12마33", "1) 79졸78 2) 12마33", "1 79졸78 2 12마33",
        "79졸78 12마33", "1. 79 졸 78 2. 12 한 마 33", "1. 졸79-78 2. 마12→33", "1. 7978 2. 12-33",
        "１．　７９졸７８\u00A0２. １２마３３", "1. i3卒h3 2. b9馬c7", "1. I3卒H3 2. B9馬C7", "1. i4h4 b10c8",
        "1. 84졸74 2. 20마28", "1.\n79졸78\n\n2.\n12마33\n", "1. 79졸78 (좋은 수) 2. 12마33!"}) {
    CAPTURE(std::string_view(moves));
    CHECK(moves_and_errors(usual_setups + moves) == "i4h4 b10c8");
  }
}

TEST_CASE("marks of capture and check change nothing") {
  for (const char* capture :
       {"09차49", "09차49병", "09차49타졸", "09車49漢兵", "09차49 타병", "09차x49", "09\uF90249"}) {
    CAPTURE(std::string_view(capture));
    CHECK(moves_and_errors(usual_setups + "1. 79졸78 2. 12마33 3. " + capture + " 4. 19차49차") ==
          "i4h4 b10c8 i1i7 i10i7");
  }
  for (const char* check : {"75졸74장군", "75졸74 장군", "75졸74+"}) {
    CHECK(moves_and_errors(usual_setups + "1. " + check + " 2. 25장24") == "e4d4 e9d9");
  }
}

TEST_CASE("a pass is the king's point twice") {
  for (const char* pass : {"한수쉼", "한수 쉼", "초한수쉼", "95장95", "pass"}) {
    CHECK(moves_and_errors(usual_setups + "1. " + pass + " 2. 한수쉼 3. 79졸78") == "e2e2 e9e9 i4h4");
  }
}

TEST_CASE("old coordinates may have one digit, and 10 is the top of the first file") {
  CHECK(moves_and_errors("[기보형식 \"구좌표\"]\n" + usual_setups + "1. 4졸14 2. 10차9") == "a4b4 a10a9");
}

TEST_CASE("both set-ups are named as Cho sees the board") {
  const std::string start = "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1";
  CHECK(read_one("[초차림 \"마상마상\"]\n[한차림 \"마상마상\"]").position == start);
  CHECK(read_one("[초포진 \"馬象馬象\"]\n[한포진 \"마 상 마 상\"]").position == start);
  CHECK(moves_and_errors("[초차림 \"마마상상\"]") == "bad-position@0");
}

TEST_CASE("a set-up that is not given is the one that the moves need, and one that is given stands") {
  const std::string moves = "1. 03마84 2. 17마36";
  CHECK(read_one("[한차림 \"미상\"]\n" + moves).position ==
        "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w - - 0 1");
  CHECK(moves_and_errors(usual_setups + moves) == "wrong-piece@1");
}

TEST_CASE("a set position overrides the set-ups, and says who moves first") {
  const Record game = read_one(usual_setups + "[판 \"차/3장///////4將/8車 한 접장기\"]\n1. 19차18");
  CHECK(game.position == "8r/4k4/9/9/9/9/9/9/3K5/R8 b - - 0 1");
  CHECK(game.moves == std::vector<std::string>{"i10h10"});
  for (const char* board : {"차/3장///4將 한", "9차/3장///////4將/ 한", "왕/3장///////4將/ 한",
                            "차/3장//////// 한", "0/3장///////4將/ 한", "차/3장///////4將/ 접장기"}) {
    CHECK(moves_and_errors(std::string("[판 \"") + board + "\"]\n1. 01차02") == "bad-position@0");
  }
}

TEST_CASE("a result's side wins with 승 and loses with 패") {
  const auto result = [](const std::string& words) {
    return read_one("[대국결과 \"" + words + "\"]").result;
  };
  CHECK(result("한 완승") == GameResult{Side::second});
  CHECK(result("초 완슫") == GameResult{Side::first});
  CHECK(result("초 완패") == GameResult{Side::second});
  CHECK(result("초실격승") == GameResult{Side::first});
  CHECK(result("한승(기권) ") == GameResult{Side::second, "resign"});
  CHECK(result("漢의 기권승") == GameResult{Side::second, "resign"});
  CHECK(result("楚 불계승") == GameResult{Side::first, "resign"});
  CHECK(result("楚 장군승") == GameResult{Side::first, "checkmate"});
  CHECK(result("초 2.5점 승") == GameResult{Side::first, "points"});
  CHECK(result("한 시간 초과 패") == GameResult{Side::first, "timeout"});
  CHECK(result("초 접속 끊김 패") == GameResult{Side::second, "abandoned"});
  CHECK(result("한 기권, 초 승") == GameResult{Side::first, "resign"});
  CHECK(result("무승부(빅장)") == GameResult{std::nullopt, "bikjang"});
  for (const char* unknown : {"미상", "무효", "", "한 기권", "완승"}) CHECK(!result(unknown));
}

TEST_CASE("a game that ignores a bikjang is read under the rules that allow it") {
  const std::string facing = usual_setups + "1. 75졸74 2. 45병44 ";
  CHECK(read_one(facing + "3. 95장94").rules == "standard");
  CHECK(read_one(facing + "3. 79졸78").rules == "modern");
  CHECK(read_one("[규칙 \"no-facing\"]\n" + facing).rules == "standard");
}

TEST_CASE("a corrupt game is reported with its move, line and cause, and the others are kept") {
  const auto games = read_all(usual_setups + "1. 79졸78\n2. 12마32 3. 08마87\n" + usual_setups + "1. 71졸72");
  REQUIRE(games.size() == 2);
  REQUIRE(games[0].error);
  CHECK(to_text(*games[0].error) ==
        "move 2 (line 5), \"12마32\": a piece cannot capture one of its own side");
  CHECK(games[0].moves.size() == 1);
  CHECK(!games[1].error);
}

TEST_CASE("damage to the moves is never passed over") {
  const std::string opening = usual_setups + "1. 79졸78 2. 12마33";
  CHECK(moves_and_errors(opening + " 3. 08마") == "i4h4 b10c8 unreadable-move@3");
  CHECK(moves_and_errors(opening + "\n3. 08마") == "i4h4 b10c8 unreadable-move@3");
  CHECK(moves_and_errors(opening + "\n3. 08마80") == "i4h4 b10c8 unreadable-move@3");
  CHECK(moves_and_errors(opening + "\n?? 잘린 줄\n71졸72") == "i4h4 b10c8 unreadable-move@3");
  CHECK(moves_and_errors(opening + "\n9. 71졸72 10. 41병42") == "i4h4 b10c8 missing-moves@3");
  CHECK(moves_and_errors(opening + "\n33. 71졸72 4. 41병42") == "i4h4 b10c8 a4b4 a7b7");
  CHECK(moves_and_errors(usual_setups + repeated(max_plies + 1, "한수쉼 ")).ends_with("e9e9 too-long@1001"));
}

TEST_CASE("a header after moves, or a key for the second time, starts the next game") {
  CHECK(moves_and_errors("[총수 \"0\"]\n\n[총수 \"1\"]\n1. 79졸78\n[회전 \"2\"]\n1. 71졸72") ==
        "| i4h4 | a4b4");
  CHECK(moves_and_errors("[총수 \"1\"] [회전 \"1\"] 1. 79졸78 [총수 \"1\"] 1. 71졸72") == "i4h4 | a4b4");
  CHECK(moves_and_errors("1. 79졸78 2. 12마33\n\n1. 71졸72") == "i4h4 b10c8 | a4b4");
}

TEST_CASE("a title or a footer changes nothing, wherever it stands") {
  const std::string game = usual_setups + "1. 79졸78 2. 12마33\n";
  for (const std::string title :
       {"제1회 명인전 기보 모음", "2024", "2024-03-01", "2024. 3. 1.", "1. 결승전", "12 ", "[결승]",
        "2차 대회 (예선", "A1 조", "=====", "--------", "# 기보", "Export, page 2 of 3"}) {
    CAPTURE(title);
    std::string file = title;
    file.append("\n\n").append(game).append("\n").append(title).append("\n").append(game).append(title);
    CHECK(moves_and_errors(file) == "i4h4 b10c8 | i4h4 b10c8");
  }
}

TEST_CASE("comments are kept where they stand, and nothing in them is a move or a header") {
  const Record game =
      read_one(usual_setups + "{ 처음 \t\n\n2. 34마55} 1. 79졸78 {하나}{둘\n[총수 \"3\"]}\n2. 12마33");
  CHECK(game.moves.size() == 2);
  CHECK(game.comments == std::vector<Comment>{{0, "처음\n\n2. 34마55"}, {1, "하나\n둘\n[총수 \"3\"]"}});
}

TEST_CASE("a comment that is left open does not swallow the next game") {
  const std::string open = usual_setups + "1. 79졸78 {해설\n2. 12마33\n";
  CHECK(moves_and_errors(open) == "i4h4 unclosed@2");
  CHECK(moves_and_errors(open + "[초대국자 \"a}b\"]\n1. 71졸72 {해설}") == "i4h4 unclosed@2 | a4b4");
}

TEST_CASE("headers are read as people type them") {
  for (const char* header : {"[초대국자 \"홍 길동\"]", "  [ 초대국자  \" 홍 길동 \" ]",
                             "[초대국자:\"홍 길동\"]", "[초대국자 “홍 길동”]", "[초대국자\u00A0\"홍 길동\"]",
                             "[초대국자 \"홍 길동\"", "[초대국자 \"홍 길동]"}) {
    CHECK(read_one(header).players[Side::first] == "홍 길동");
  }
  CHECK(read_one(R"([초대국자 "홍 "번개" 길동\"])").players[Side::first] == R"(홍 "번개" 길동\)");
  CHECK(read_one("[대국일자 \"2011년 2월 8일\"]").date == "2011-02-08");
  CHECK(read_one("[대국일자 \"2020.01~2020.06\"]").date == "2020.01~2020.06");
}

TEST_CASE("a game is written as the programs that people have write it") {
  const Record game{
      .game = "janggi",
      .rules = "standard",
      .position = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1",
      .moves = {"i4h4", "e9e9", "i1i7", "i10i7", "b3b3", "a7b7", "h3e3"},
      .players = {{"달빛", ""}},
      .result = GameResult{Side::second, "resign"},
      .date = "2026-03-01",
      .clock = time_control_text({std::chrono::seconds(600), {}, std::chrono::seconds(30), 3}, Format::gib)};
  CHECK_THROWS(write(game, Format::gib));  // b3b3 is no pass.
  Record mended = game;
  mended.moves[4] = "h1f4";
  mended.moves[6] = "e4d4";
  CHECK(write(mended, Format::gib) == R"([대회명 "미상"]
[회전 "미상"]
[대국일자 "2026-03-01"]
[대국장소 "미상"]
[초대국자 "달빛"]
[한대국자 "미상"]
[초차림 "마상마상"]
[한차림 "상마상마"]
[제한시간 "10분 30초 3회"]
[총수 "7"]
[대국결과 "한 기권승"]

1. 79졸78 2. 한수쉼 3. 09차49병 4. 19차49차 5. 08상76 6. 41병42
7. 75졸74

)");
}

TEST_CASE("a game with far fewer moves than its header gives has a warning") {
  const auto warnings = [](const std::string& header) {
    return read_one("[회전 \"1\"]\n" + header + "\n1. 79졸78 2. 12마33").warnings;
  };
  for (const char* header : {"[총수 \"7\"]", "[총수 \"7수\"]", "[PlyCount \"7\"]"}) {
    CHECK(warnings(header) ==
          std::vector<Warning>{
              {WarningCode::cut_short, "the game has 2 of the 7 moves that its header gives", "7", 2}});
  }
  for (const char* header : {"[총수 \"6\"]", "[총수 \"1\"]", "[총수 \"미상\"]", ""})
    CHECK(warnings(header).empty());
  CHECK(read_one("[총수 \"90\"]\n1. 79졸77").warnings.empty());  // Its error says more.
}

}  // namespace daeguk::records::tests
