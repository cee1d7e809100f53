// Omok's formats, and reverse chess's PGN.
#include "server/core/refusal.hpp"
#include "shared-rules/random.hpp"
#include "tests/server/records/support.hpp"

namespace daeguk::records::tests {
namespace {

const std::string rif_game =
    R"(<game id="1" tournament="7" round="2" rule="1" black="1" white="2" bresult="0"><move>h8 i9 c2</move></game>)";

}  // namespace

TEST_CASE("every format of omok counts its points its own way") {
  CHECK(moves_and_errors("Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n9,7,5\r\n3,14,0\r\n-1\r\n") == "h8 i9 c2");
  CHECK(moves_and_errors("(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[cn])") == "h8 i9 c2");
  CHECK(moves_and_errors("<database><games>" + rif_game + "</games></database>") == "h8 i9 c2");
  for (const auto* list : {"h8 i9 c2", "H8, I9, C2", "1. h8 i9 2. c2", "h8i9c2"}) {
    CAPTURE(list);
    CHECK(read_one(list).game == "omok");
    CHECK(moves_and_errors(list) == "h8 i9 c2");
  }
}

TEST_CASE("a RenjuNet game gets its players and its tournament from the database's other tables") {
  const Record game = read_one(R"(<?xml version="1.0"?><database><rules><rule id="1" name="RIF"/></rules>
    <players><player id="1" name="A &amp; B" surname="C"/><player id="2" name="D" surname="E"/></players>
    <tournaments><tournament id="7" name="Open" start="2020-01-02" rule="1"/></tournaments><games>)" +
                               rif_game + "</games></database>");
  CHECK(game.players[Side::first].find("A & B") != std::string::npos);
  CHECK(game.event == "Open");
  CHECK(game.rules == "renju");
  CHECK(game.result->winner == Side::second);
}

TEST_CASE("a damaged omok file names its fault, and the games before it are still read") {
  CHECK(moves_and_errors("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh];W[hh])") == "h8 | h8 illegal-move@2");
  CHECK(moves_and_errors("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n7,7,0\n-1\n") == "h8 unreadable-move@2");
  CHECK(moves_and_errors("h8 h7\nj8 zz\n") == "h8 h7 j8 unreadable-move@4");
  CHECK(moves_and_errors("<database><games><game><move>h8 i9,x</move></game></games></database>") ==
        "h8 illegal-move@2");
  CHECK(read_one("h8 h7 i8 i16 j9").game == "omok");
  CHECK(read_one("(;GM[1]SZ[19];B[pd])").error->code == ReadErrorCode::unknown_game);
  CHECK(read_one("Piskvorky 20x20, 11:11, 0\n10,10,0\n").error->code == ReadErrorCode::unknown_game);
  const auto games = read_all("<database><games>" + rif_game + "<game></games>");
  REQUIRE(games.size() == 2);
  CHECK_FALSE(games[0].error);
  CHECK(games[1].error->code == ReadErrorCode::malformed);
}

TEST_CASE("a game that goes on past a five is not given to whoever moved last") {
  CHECK(read_one("h8 h7 i8 i7 j8 j7 k8 k7 l8").result->winner == Side::first);
  CHECK_FALSE(read_one("h8 h7 i8 i7 j8 j7 k8 k7 l8 l7").result);
}

TEST_CASE("SGF is read in the encoding that it declares") {
  CHECK(read_one("(;GM[4]CA[GB2312]PB[\xCD\xF5\xCE\xB0];B[hh])").players[Side::first] == "王伟");
}

TEST_CASE("a .rif file cannot grow by its entities") {
  std::string entities = R"(<!ENTITY e0 "h8 h8 h8 h8 h8 h8 h8 h8 ">)";
  for (int level = 1; level < 12; ++level)
    entities += "<!ENTITY e" + std::to_string(level) + " \"" +
                repeated(10, "&e" + std::to_string(level - 1) + ';') + "\">";
  const auto games = read_all("<?xml version=\"1.0\"?><!DOCTYPE database [" + entities +
                              "]><database><games><game><move>&e11;</move></game></games></database>");
  REQUIRE_FALSE(games.empty());
  CHECK(games.back().error);
}

TEST_CASE(
    "a .psq file keeps the moves, the players, the result and the rules, and cannot hold a set position") {
  Record game = read_one("(;GM[4]SZ[15]RU[renju]PB[흑]PW[백]RE[W+R];B[hh];W[ig])");
  const std::string text = *write(game, Format::psq);
  const auto again = read_all(text + text);
  REQUIRE(again.size() == 2);
  CHECK((again[1].moves == game.moves && again[1].players == game.players && again[1].rules == "renju"));
  CHECK(again[1].result->winner == Side::second);
  game = read_one("(;GM[4]SZ[15]AB[aa];B[hh])");
  CHECK_FALSE(write(game, Format::psq));
}

TEST_CASE("reverse chess is read from algebraic notation, with Black first and captures compulsory") {
  const std::string tags = "[Variant \"Reverse chess\"]\n\n";
  CHECK(moves_and_errors(tags + "1... e5 2. d4 exd4 3. Qxd4 *") == "e7e5 d2d4 e5d4 d1d4");
  CHECK(moves_and_errors(tags + "1... e5 2. d4 e4 *") == "e7e5 d2d4 illegal-move@3");
}

TEST_CASE("a variation with a fault is cut short with a warning, and the main line is whole") {
  const Record game = read_one("1. Pih4 (1. Hc3 Hc8 2. Ra10) Hc8 *");
  CHECK(listed(game.moves) == "i4h4, b10c8");
  REQUIRE(game.variations.size() == 1);
  CHECK(listed(game.variations[0].moves) == "b1c3, b10c8");
  CHECK(game.warnings.at(0).code == WarningCode::bad_variation);
}

TEST_CASE("a picture is no game, though some of its bytes spell moves") {
  Random random(4);
  for (int round = 0; round < 50; ++round) {
    std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    while (bytes.size() < 20'000)
      bytes += random.chance(1) ? " 1. a4b4 " : std::string(1, static_cast<char>(random.next()));
    CHECK(read_all(bytes).empty());
  }
}

}  // namespace daeguk::records::tests
