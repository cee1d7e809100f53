#include "tests/server/records/support.hpp"

namespace daeguk::records::tests {
namespace {

std::string pgn_from(std::string_view fen, std::string_view moves) {
  return "[Variant \"Janggi\"]\n[FEN \"" + std::string(fen) + "\"]\n\n" + std::string(moves);
}

std::string pgn(std::string_view moves) { return pgn_from(usual_start, moves); }

}  // namespace

TEST_CASE("every notation that Fairy-Stockfish and its boards write is read") {
  for (const char* moves : {"1. Pih4 Hc8 2. Rxi7 Ke9 *",           // SAN
                            "1. Pi4-h4 Hb10-c8 2. Ri1xi7 Ke9-e9",  // LAN
                            "1. P79-78 H12-33 2. R09x49 K25-25",   // Janggi's own
                            "1. i4h4 b10c8 2. i1i7 e9e9",          // UCI
                            "1. ih4 Nc8 2. Ri7 --",                // FEN's letters
                            "1. Pih3 Hc7 2. Rxi6 --",              // WinBoard's ranks, from 0
                            "1.Pih4!? 1...Hc8 $1 2.Rxi7?? +- 2. ... pass 0-1"}) {
    CAPTURE(std::string_view(moves));
    CHECK(moves_and_errors(pgn(moves)) == "i4h4 b10c8 i1i7 e9e9");
  }
}

TEST_CASE("variations, comments and escapes are no part of the main line") {
  const Record game =
      read_one(pgn("1. Pih4 {[%eval 0.3] fine} (1. Hc3 {no :)} Hc8\n(1... Zz9)\n2. Ra2 1-0) 1... Hc8\n"
                   "% 2. Ra2\n2. Rxi7 ; 2... Ra9 {\n2... Rxi7 *"));
  CHECK(game.moves == std::vector<std::string>{"i4h4", "b10c8", "i1i7", "i10i7"});
  CHECK(game.comments == std::vector<Comment>{{1, "[%eval 0.3] fine"}, {3, "2... Ra9 {"}});
  CHECK(!game.error);
  CHECK(!game.result);
  CHECK(moves_and_errors(pgn("1. Pih4 (1. Hc3 Hc8 *\n") + pgn("1. Hc3")) == "i4h4 unclosed@2 | b1c3");
}

TEST_CASE("a move in SAN must name one piece") {
  const std::string rooks = "R8/4k4/9/9/9/9/9/9/3K5/R8 w - - 0 1";
  CHECK(moves_and_errors(pgn_from(rooks, "1. R10a5")) == "a10a5");
  CHECK(moves_and_errors(pgn_from(rooks, "1. R1a5")) == "a1a5");
  CHECK(moves_and_errors(pgn_from(rooks, "1. Ra5")) == "ambiguous-move@1");
  CHECK(moves_and_errors(pgn_from(rooks, "1. Hc3")) == "illegal-move@1");
  CHECK(read_one(pgn("1. Pih4 Hd9")).error->why == "no horse can go to d9");
  CHECK(moves_and_errors(pgn("1. Pih4 Hc8\nQz9 1-0")) == "i4h4 b10c8 unreadable-move@3");
}

TEST_CASE("pychess numbers Han's first move as if it were Cho's") {
  const std::string han_first = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/1NBA1ABNR b - - 0 7";
  CHECK(moves_and_errors(pgn_from(han_first, "1. Hc8 Pih4 2. Ra9 *")) == "b10c8 i4h4 a10a9");
  CHECK(moves_and_errors(pgn_from(han_first, "7... Hc8 8. Pih4 Ra9 *")) == "b10c8 i4h4 a10a9");
}

TEST_CASE("the variant gives the rules, and another game's record is refused by name") {
  CHECK(read_one("[Variant \"janggimodern\"]").rules == "modern");
  CHECK(read_one("[Variant \"Janggi Casual\"]").rules == "modern");
  CHECK(read_one("[Event \"?\"]\n1. Hc3").position == usual_start);
  const auto games = read_all("[Event \"x\"]\n[Variant \"Xiangqi\"]\n\n1. Che3 1-0\n" + pgn("1. Hc3"));
  REQUIRE(games.size() == 2);
  CHECK(to_text(*games[0].error) ==
        "header (line 2), \"Xiangqi\": only records of janggi, omok, reverse-chess can be read");
  CHECK(!games[1].error);
  CHECK(moves_and_errors(pgn_from("8/8/8/8/8/8/8/8 w - - 0 1", "1. e4")) == "bad-position@0");
}

TEST_CASE("the result is the tag's, or else the one after the moves") {
  CHECK(read_one("[Result \"0-1\"]\n[Termination \"Time forfeit\"]\n1. Hc3 *").result ==
        GameResult{Side::second, "timeout"});
  CHECK(read_one("[Result \"*\"]\n[Termination \"A won on time\"]\n1. Hc3 1-0").result ==
        GameResult{Side::first});
  CHECK(read_one("1. Hc3 1/2-1/2").result == GameResult{});
  CHECK(moves_and_errors("1. Hc3 1-0 1. Pih4 Hc8 2. Ra2 0-1") == "b1c3 | i4h4 b10c8 a1a2");
}

TEST_CASE("a game is written in PGN's export format") {
  const Record game{.game = "janggi",
                    .rules = "no-facing",
                    .position = "r8/4k4/9/9/9/9/9/1R7/3K5/1R7 b - - 0 7",
                    .moves = {"e9e9", "b1b2", "a10a2", "d2d1", "a2b2"},
                    .players = {{"a\"b\\", ""}},
                    .result = GameResult{Side::first, "timeout"},
                    .date = "2026-03-01",
                    .comments = {{2, "a {b}"}}};
  CHECK(write(game, Format::pgn) == R"([Event "?"]
[Site "?"]
[Date "2026.03.01"]
[Round "?"]
[White "a\"b\\"]
[Black "?"]
[Result "1-0"]
[Termination "time forfeit"]
[Variant "Janggi"]
[FEN "r8/4k4/9/9/9/9/9/1R7/3K5/1R7 b - - 0 7"]
[SetUp "1"]
[Rules "no-facing"]

7... Ke9 8. R1b2
{a &#123;b&#125;}
8... Ra2 9. Kd1 Rxb2 1-0

)");
}

TEST_CASE("a game with no record format has none to write") {
  CHECK(formats_of("alkkagi").empty());
  CHECK(!write({.game = "omok"}, Format::pgn));
}

TEST_CASE("the Cho and Han tags name a set-up from the player's own left") {
  CHECK(read_one("[Cho \"마상마상\"]\n[Han \"마상마상\"]\n1. Pih4").position ==
        "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1");
  CHECK(moves_and_errors("[Cho \"상마마상\"]\n1. b1c3") == "illegal-move@1");
  CHECK(read_one("[Cho \"상마마상\"]\n" + pgn("1. Hc3")).position == usual_start);
  CHECK(moves_and_errors("[Cho \"마동석\"]\n[Han \"Kim\"]\n1. Hc3") == "b1c3");
}

TEST_CASE("chess is not read as janggi, though it has no Variant tag") {
  for (const char* moves : {"1. d4 d5 2. c4 e6 1/2-1/2", "1. e4 e5", "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O",
                            "1. c4 c5 2. Qa4", "1. e2e4 e7e5", "1. e2-e4 c7-c5", "1. e4 e5 2. Sf3 Sc6"}) {
    CAPTURE(std::string_view(moves));
    CHECK(moves_and_errors(std::string("[Event \"Open\"]\n\n") + moves) == "unknown-game@1");
  }
  const Record ending = read_one("[Event \"Study\"]\n[FEN \"8/8/4k3/8/8/4K3/4P3/8 w - - 0 1\"]\n1. Kd4");
  CHECK(ending.error->code == ReadErrorCode::unknown_game);
  CHECK(ending.game.empty());
  CHECK(ending.event == "Study");
}

TEST_CASE("janggi that is spelt much as chess is stays janggi") {
  CHECK(moves_and_errors("1. Nc3 Nc8") == "b1c3 b10c8");
  CHECK(moves_and_errors("1. e4 e5 2. Hc2") == "e4e5 e7e6 b1c3");
  CHECK(moves_and_errors(pgn("1. e4 e5")) == "e4e5 e7e6");
  CHECK(moves_and_errors("1. a4b4 a7a5") == "a4b4 illegal-move@2");
  CHECK(moves_and_errors("1. ab4 a5") == "a4b4 illegal-move@2");
}

}  // namespace daeguk::records::tests
