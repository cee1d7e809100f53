// How each piece moves, and what it is told when it cannot.
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {
namespace {

TEST_CASE("a king steps along every line from the centre of its palace") {
  const Diagram board(R"(
      .  .  .  .  .  .  .  .  .
      .  .  .  .  k  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  p  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  *  *  *  .  .  .
      .  .  .  *  K  *  .  .  .
      .  .  .  *  *  A  .  .  .)");
  board.check_targets("e2");
  CHECK(refusal(board.game(), "e2f1") == "a piece cannot capture one of its own side");
}

TEST_CASE("a king has no diagonal from the side of its palace, and cannot leave") {
  const Diagram board(R"(
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  *  .  .  .  .  .
      .  .  .  K  *  .  .  .  .
      .  .  .  *  .  .  .  .  .)");
  board.check_targets("d2");
  CHECK(refusal(board.game(), "d2e3") == "a king moves one step along a line");
  CHECK(refusal(board.game(), "d2c2") == "a king cannot leave its palace");
}

TEST_CASE("a guard moves as the king does") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  *  *  .  .  .  .
      .  .  .  a *P  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("d8", han);
  CHECK(refusal(board.game(han), "d8d7") == "a guard cannot leave its palace");
  CHECK(refusal(board.game(han), "d8d10") == "a guard moves one step along a line");
}

TEST_CASE("a chariot goes straight until it meets a piece, and may capture it") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  . *p  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      *  *  R  *  *  P  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  *  K  .  .  .  .  .)");
  board.check_targets("c5");
  CHECK(refusal(board.game(), "c5c9") == "a chariot cannot jump");
  CHECK(refusal(board.game(), "c5d6") == "a chariot moves along one line");
}

TEST_CASE("a chariot follows a palace's diagonal to its end and no further") {
  const Diagram board(R"(
      .  .  .  .  .  *  .  .  .
      .  .  . *a  *  k  .  .  .
      .  .  P  R *a  .  .  .  .
      .  .  .  P  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("d8");
  CHECK(refusal(board.game(), "d8c7") == "a chariot moves along one line");
}

TEST_CASE("a cannon jumps one screen of either side, to move as well as to capture") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  . *r  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  P  .  .  .  .  .  .
      .  .  C  .  p  *  *  P  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("c5");
  CHECK(refusal(board.game(), "c5c4") == "a cannon needs a piece to jump");
  CHECK(refusal(board.game(), "c5e5") == "a cannon needs a piece to jump");
  CHECK(refusal(board.game(), "c5i5") == "a cannon cannot jump more than one piece");
  CHECK(refusal(board.game(), "c5d7") == "a cannon moves along one line");
}

TEST_CASE("a cannon cannot jump a cannon, nor capture one") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  c  .  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  p  .  .  .  .  .  .
      .  .  C  .  c  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  C  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("c5");
  CHECK(refusal(board.game(), "c5c2") == "a cannon cannot jump a cannon");
  CHECK(refusal(board.game(), "c5f5") == "a cannon cannot jump a cannon");
  CHECK(refusal(board.game(), "c5c8") == "a cannon cannot capture a cannon");
}

TEST_CASE("a cannon crosses a palace from corner to corner over a screen in the centre") {
  const Diagram board(R"(
      .  .  . *a  .  .  .  .  .
      .  .  .  k  a  .  .  .  .
      .  .  .  .  .  C  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  *  .  .  .  .  .
      .  .  .  .  K  .  .  .  .
      .  .  .  .  .  C  .  .  .)");
  board.check_targets("f1 f8");
}

TEST_CASE("a horse goes one straight and one diagonal, and only the first point blocks it") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  *  .  p  . *p  .  .
      .  .  .  .  N  .  .  .  .
      .  .  *  P  .  .  *  .  .
      .  .  .  *  .  *  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("e5");
  CHECK(refusal(board.game(), "e5f7") == "the horse's way is blocked");
  CHECK(refusal(board.game(), "e5f6") == "a horse moves one step straight and one diagonally");
}

TEST_CASE("an elephant goes one straight and two diagonal, and either point between blocks it") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      . *p  .  .  .  .  .  *  .
      .  .  .  .  p  .  .  .  .
      .  .  .  .  B  .  .  .  .
      .  .  .  .  .  .  P  .  .
      .  *  .  .  .  .  .  .  .
      .  .  *  .  .  .  *  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("e5");
  CHECK(refusal(board.game(), "e5g8") == "the elephant's way is blocked");
  CHECK(refusal(board.game(), "e5h3") == "the elephant's way is blocked");
  CHECK(refusal(board.game(), "e5g7") == "an elephant moves one step straight and two diagonally");
}

TEST_CASE("no leap wraps round the edge of the board") {
  const Diagram board(R"(
      B  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  *  .  .  .  .  .
      .  .  *  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  *  .
      .  .  .  .  .  .  *  .  .
      .  .  .  K  .  .  .  .  N)");
  board.check_targets("i1 a10");
}

TEST_CASE("a soldier steps forwards or sideways, and only sideways on the last rank") {
  const Diagram board(R"(
      *  P  *  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  *
      .  .  .  .  .  .  .  *  P
      .  .  .  .  *  .  .  .  .
      .  .  .  *  P  *  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  board.check_targets("e4 i6 b10");
  CHECK(refusal(board.game(), "e4e3") == "a soldier cannot move backwards");
  CHECK(refusal(board.game(), "e4f5") == "a soldier moves one step along a line, forwards or sideways");
}

TEST_CASE("a soldier goes forwards along the enemy palace's diagonals, and never back") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .
      .  .  .  *  p  *  .  .  .
      .  .  .  *  *  *  .  .  .)");
  board.check_targets("e2", han);
  CHECK(refusal(board.game(han), "e2f3") == "a soldier cannot move backwards");
}

TEST_CASE("a move must start from one of the mover's own pieces") {
  CHECK(refusal(usual_start(), "e5e6") == "there is no piece on e5");
  CHECK(refusal(usual_start(), "a10a9") == "the piece on a10 is the other side's");
  CHECK(refusal(usual_start(), "a1a1") == "a pass is written as the king's point twice");
  CHECK(refusal(game_at("3k5/9/3a5/9/9/9/9/9/3R5/4K4 w"), "d2d10") == "a king cannot be captured");
}

}  // namespace
}  // namespace daeguk::janggi::testing
