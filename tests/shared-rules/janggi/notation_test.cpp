// Positions, moves and set-ups as text.
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {
namespace {

constexpr std::string_view start_fen =
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";

// The position as it is written back, or why it is refused.
std::string reading_of(std::string_view fen, std::string_view rule_set = "standard") {
  const auto game = Game::open({.rules = rule_set, .position = fen});
  return game ? game->position_text() : game.error().why;
}

std::string back_ranks(std::string_view cho_code, std::string_view han_code) {
  const std::string fen = Game::open({.setups = {{cho_code, han_code}}})->position_text();
  return fen.substr(fen.rfind('/') + 1, 9) + ' ' + fen.substr(0, 9);
}

TEST_CASE("a set-up reads from the player's own left to right") {
  CHECK(usual_start().position_text() == start_fen);
  CHECK(back_ranks("nbbn", "bnnb") == "RNBA1ABNR rbna1anbr");
  CHECK(back_ranks("nbnb", "nbnb") == "RNBA1ANBR rbna1abnr");
  CHECK(back_ranks("bnbn", "bnbn") == "RBNA1ABNR rnba1anbr");
  CHECK(back_ranks("bnnb", "") == "RBNA1ANBR rnba1abnr");
}

TEST_CASE("a FEN as people paste it reads like a clean one") {
  const std::string board(start_fen.substr(0, start_fen.find(' ')));
  for (const char* rest :
       {"", " w", " w -", " w - -", " w - - 0", " w 0 1", " w - - 0 0", "\t w  -  - 0  1 \r\n"}) {
    CHECK(reading_of("  " + board + rest) == start_fen);
  }
  CHECK(reading_of("rhea1aehr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RHEA1AEHR") == start_fen);
}

TEST_CASE("a FEN's counters are carried on") {
  const Game game = game_at("3k5/9/9/p7p/9/9/9/9/9/R3K4 b - - 17 40");
  CHECK(after(game, "pass").position_text().ends_with(" w - - 18 41"));
  CHECK(after(game, "pass a1a7").position_text().ends_with(" b - - 0 41"));
  CHECK(after(game, "pass a1a7 i7i6").position_text().ends_with(" w - - 1 42"));
  const Game at_the_top = game_at("3k5/9/9/p8/9/9/9/9/9/R3K4 b - - 999999 999999");
  CHECK(after(at_the_top, "pass").position_text().ends_with(" w - - 999999 999999"));
}

TEST_CASE("a FEN that cannot be read is refused with the place and the cause") {
  CHECK(reading_of("") == "a position starts with 10 ranks, separated by /");
  CHECK(reading_of("3k5/9/9/9/9/9/9/9/4K4") == "a position starts with 10 ranks, separated by /");
  CHECK(reading_of("3k6/9/9/9/9/9/9/9/9/4K4") == "rank 10 has more than 9 points");
  CHECK(reading_of("3k5/9/9/9/9/9/9/9/9p/4K4") == "rank 2 has more than 9 points");
  CHECK(reading_of("3k5/9/9/9/9//9/9/9/4K4") == "rank 5 has fewer than 9 points");
  for (const char* rank : {"4Q4", "09", "4궁4"}) {
    CHECK(reading_of(std::string("3k5/9/9/9/9/9/9/9/9/") + rank) ==
          "rank 1 has a character that is neither a piece nor a count from 1 to 9");
  }
  CHECK(reading_of("3k5/9/9/9/9/9/9/9/9/4K4 r") == "the side to move is w for Cho or b for Han");
  for (const char* rest : {"KQ - 0 1", "- - -1 1", "- - 0 99999999999999999999", "- - 0 1 moves"}) {
    CHECK(reading_of(std::string("3k5/9/9/9/9/9/9/9/9/4K4 w ") + rest).starts_with("only two dashes"));
  }
}

TEST_CASE("an impossible position is refused with the reason") {
  CHECK(reading_of("9/9/9/9/9/9/9/9/9/4K4") == "Han has no king");
  CHECK(reading_of("3k5/9/9/9/9/9/9/9/9/4KK3") == "Cho has too many kings");
  CHECK(reading_of("3k5/9/9/9/9/9/9/9/9/RRR1K4") == "Cho has too many chariots");
  CHECK(reading_of("3k5/9/9/pppppp3/9/9/9/9/9/4K4") == "Han has too many soldiers");
  CHECK(reading_of("3k5/9/9/9/9/9/4K4/9/9/9") == "Cho's king is outside its palace");
  CHECK(reading_of("4K4/9/9/9/9/9/9/9/9/3k5") == "Cho's king is outside its palace");
  CHECK(reading_of("2ak5/9/9/9/9/9/9/9/9/4K4") == "Han's guard is outside its palace");
  CHECK(reading_of("R2k5/9/9/9/9/9/9/9/9/4K4 w") == "Han is in check but it is not its move");
  CHECK(reading_of("4k4/9/9/9/9/9/9/9/9/4K4", "no-facing") ==
        "the kings face each other, which this rule set forbids");
}

TEST_CASE("a position whose game is over opens") {
  CHECK(result_of(game_at("1R2k4/R8/9/9/9/9/9/9/9/3K5 b")) == "cho by checkmate");
}

TEST_CASE("a pass has one spelling, and the tenth rank two digits") {
  const rules::TableOf<Game> table(after(usual_start(), "pass"));
  CHECK(*table.check("pass") == "e9e9");
  CHECK(*table.check("e9e9") == "e9e9");
  CHECK(*table.check("d10e10") == "d10e10");
}

TEST_CASE("a move may be spelt as a record spells it") {
  const rules::TableOf<Game> table(usual_start());
  for (const char* text : {"79졸78", "7978", "79卒78", "79졸78장군"}) CHECK(*table.check(text) == "i4h4");
  CHECK(*table.check("02마83") == "b1c3");
  CHECK(*table.check("한수쉼") == "e2e2");
  CHECK(refusal(usual_start(), "79차78") == "that piece is not on i4");
  CHECK(refusal(usual_start(), "79졸70").starts_with("a move is two points"));
}

TEST_CASE("text that is not two points is no move") {
  for (const char* text :
       {"", "a1", "a1a", "a0a1", "a1a11", "a1a20", "j1a1", "A1A2", "a1a2 ", "a1-a2", "a01a2"}) {
    CHECK_MESSAGE(refusal(usual_start(), text).starts_with("a move is two points"), std::string(text));
  }
}

}  // namespace
}  // namespace daeguk::janggi::testing
