// Check, pins, passing and facing kings.
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {
namespace {

TEST_CASE("a check is met by moving away, blocking or capturing, and never by passing") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      R  .  .  .  r  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  N  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  K  .  .  .  .)");
  CHECK(board.game().in_check());
  CHECK(moves_of(board.game()) == "a6e6 c3e2 c3e4 e1d1 e1f1");
  CHECK(refusal(board.game(), "pass") == "a side in check cannot pass");
  CHECK(refusal(board.game(), "a6a7") == "the king would still be in check");
}

TEST_CASE("a cannon's check is also met by taking its screen away or adding a second") {
  const Diagram board(R"(
      .  .  .  k  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  c  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  P  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  P  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  K  .  .  .  .)");
  CHECK(moves_of(board.game()) == "d6e6 e1d1 e1f1 e4d4 e4f4");
}

TEST_CASE("no piece but a cannon may step between a cannon and the king") {
  const Diagram board(R"(
      .  .  .  k  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  c  .  .  .  .
      .  .  .  .  .  .  .  .  .
      C  P  .  .  .  .  .  .  .
      .  .  .  P  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  K  .  .  .  .)");
  CHECK(refusal(board.game(), "d5e5") == "the king would be in check");
  CHECK(refusal(board.game(), "a6e6").empty());
}

TEST_CASE("capturing a cannon that shields the king makes the capturer a screen") {
  const Diagram board(R"(
      .  .  .  k  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  c  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      R  .  .  .  c  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  K  .  .  .  .)");
  CHECK_FALSE(board.game().in_check());
  CHECK(refusal(board.game(), "a5e5") == "the king would be in check");
}

TEST_CASE("a piece that blocks a horse or an elephant is pinned") {
  const Diagram board(R"(
      .  .  .  k  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  b  .  .
      .  .  .  n  .  .  P  .  .
      .  .  .  A  .  .  .  .  .
      .  .  .  .  K  .  .  .  .
      .  .  .  .  .  .  .  .  .)");
  CHECK(refusal(board.game(), "d3d2") == "the king would be in check");
  CHECK(refusal(board.game(), "g4g5").empty());
  CHECK(refusal(board.game(), "g4h4") == "the king would be in check");
}

TEST_CASE("a king cannot retreat along the line of a check, palace diagonals included") {
  const Diagram board(R"(
      .  .  .  k  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  . *r  .  .  .
      .  .  .  *  K  .  .  .  .
      .  .  .  .  *  .  .  .  .)");
  board.check_targets("e2");
}

TEST_CASE("a side with no other move must pass") {
  const Diagram board(R"(
      .  .  .  .  k  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  r  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  r
      .  .  .  K  .  .  .  .  .)");
  CHECK(moves_of(board.game()) == "d1d1");
  CHECK_FALSE(board.game().in_check());
}

TEST_CASE("the rule sets differ on facing kings") {
  const Diagram board(R"(
      .  .  .  .  k  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      p  .  .  p  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  P  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  K  .  .  .  .)");
  SUBCASE("standard: the other side must break the bikjang or pass") {
    const Game game = after(board.game(), "e5d5");
    CHECK(moves_of(game) == "d7e7 e10d10 e10e10 e10f10");
    CHECK(refusal(game, "a7a6") == "a bikjang must be broken, or accepted with a pass");
    CHECK(refusal(game, "e10e9") == "a bikjang must be broken, or accepted with a pass");
  }
  SUBCASE("no-facing: the move is illegal") {
    CHECK(refusal(board.game(cho, "no-facing"), "e5d5") == "the kings may not face each other");
  }
  SUBCASE("modern: nothing follows") {
    CHECK(result_of(after(board.game(cho, "modern"), "e5d5 a7a6 pass")) == "not over");
  }
}

TEST_CASE("a record that plays on after a pass in check never offers the king") {
  const Diagram board(R"(
      R  .  .  .  k  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  p
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  K  .  .  .  .)");
  Game game = after(board.game(han), "pass");
  CHECK(result_of(game) == "cho by bikjang");
  CHECK(moves_of(game) == "e1d1 e1e1 e1f1");
  game.play(*game.read_move("e1d1"));
  CHECK(game.in_check());
}

TEST_CASE("a stored move is carried out even if today's rules forbid it") {
  rules::TableOf<Game> table(usual_start());
  REQUIRE_FALSE(table.check("a1a7"));
  REQUIRE(table.play("a1a7"));
  CHECK(table.position() == "rnba1abnr/4k4/1c5c1/R1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/1NBA1ABNR b - - 0 1");
}

}  // namespace
}  // namespace daeguk::janggi::testing
