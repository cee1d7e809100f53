// Every ending of every rule set, and what a game tells of itself.
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {
namespace {

std::string state_of(const Game& game) {
  JsonWriter out;
  game.describe_state(out);
  return out.take();
}

TEST_CASE("checkmate wins whatever the points") {
  const Diagram board(R"(
      .  .  .  .  k  .  .  .  .
      R  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  c
      .  R  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  r  r
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  for (const std::string_view rule_set : rule_set_names) {
    CHECK(result_of(after(board.game(cho, rule_set), "b5b10")) == "cho by checkmate");
  }
}

TEST_CASE("a mate that leaves the kings facing is escaped by a pass, and points decide") {
  const Diagram board(R"(
      .  R  .  .  k  .  .  .  .
      R  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  c
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  r  r
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  CHECK(result_of(board.game(han)) == "cho by checkmate");
  const Game facing = game_at("1R2k4/R8/9/9/8c/9/7rr/9/9/4K4 b");
  CHECK(moves_of(facing) == "e10e10");
  CHECK(result_of(after(facing, "pass")) == "han by bikjang");
}

TEST_CASE("the deom outweighs a lead of one point, and not of two") {
  CHECK(result_of(after(game_at("4k4/9/9/p8/9/9/9/9/9/3AK4"), "pass")) == "han by bikjang");
  CHECK(result_of(after(game_at("3ak4/9/9/9/9/9/9/9/9/N3K4"), "pass")) == "cho by bikjang");
}

TEST_CASE("a bare king ends the game on points, except under modern rules") {
  const Diagram board(R"(
      .  .  .  .  k  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  p  .  .  .  .  .  .
      .  .  P  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  CHECK(result_of(after(board.game(), "c5c6")) == "cho by bare-king");
  CHECK(result_of(after(board.game(han, "no-facing"), "c6c5")) == "han by bare-king");
  CHECK(result_of(after(board.game(cho, "modern"), "c5c6")) == "not over");
}

TEST_CASE("a mate that takes the last piece is a mate") {
  CHECK(result_of(after(game_at("4k2b1/R8/9/9/9/7R1/9/9/9/3K5"), "h5h10")) == "cho by checkmate");
}

TEST_CASE("a position's third occurrence ends the game on points, and the start is its first") {
  CHECK(result_of(after(usual_start(), "a1a2 a10a9 a2a1 a9a10 i1i2 i10i9 i2i1 i9i10")) ==
        "han by repetition");
  CHECK(result_of(after(usual_start("no-facing"), "pass pass pass pass")) == "han by repetition");
}

TEST_CASE("the same board with the other side to move is another position") {
  const Game game = after(usual_start(), "a1a2 a10a9 a2a3 a9a10 a3a1 a10a9 a1a2 a9a8 a2a1 a8a10");
  CHECK(game.history().back().occurrences == 2);
  CHECK(result_of(game) == "not over");
}

TEST_CASE("the 200th move ends the game on points, whatever the starting position's counters say") {
  for (const std::string_view rule_set : {"standard", "no-facing", "modern"}) {
    const Game start = game_at("rnba1abn1/4k4/9/9/9/9/9/4N4/4K4/R1BA1ABNR w - - 150 300", rule_set);
    const Game almost = play_quiet_moves(start, 199);
    CHECK(result_of(almost) == "not over");
    CHECK(result_of(play_quiet_moves(almost, 200)) == "cho by move-limit");
  }
}

TEST_CASE("a history may be of any length") {
  Game game = usual_start("modern");
  for (int moves = 0; moves < 70'000; ++moves) game.play(game.pass());
  CHECK(result_of(game) == "han by double-pass");
  CHECK(state_of(game).ends_with(R"("moves_left":0)"));
  CHECK(game.position_text().ends_with(" 35001"));
  CHECK(refusal(game, "a1a2").empty());
}

TEST_CASE("modern: two passes in a row end the game on points") {
  CHECK(result_of(after(usual_start("modern"), "pass pass")) == "han by double-pass");
  CHECK(result_of(after(usual_start("modern"), "pass a10a9 pass")) == "not over");
}

TEST_CASE("modern: a side that shuttles a piece loses, though it leads") {
  const Game game = after(usual_start("modern"), "a4a5 a10a9 c4c5 a9a10 e4e5 a10a9 g4g5 a9a10 i4i5");
  CHECK(result_of(after(game, "a10a9")) == "cho by repetition");
  CHECK(result_of(after(game, "pass a1a2 a10a9")) == "cho by repetition");
  CHECK(result_of(after(game, "a10a8")) == "not over");
}

TEST_CASE("modern: a king or a guard may shuttle") {
  const Game start = usual_start("modern");
  CHECK(result_of(after(start, "d1d2 a7a6 d2d1 c7c6 d1d2 e7e6 d2d1 g7g6 d1d2")) == "not over");
  CHECK(result_of(after(start, "e2e1 a7a6 e1e2 c7c6 e2e1 e7e6 e1e2 g7g6 e2e1")) == "not over");
}

TEST_CASE("modern: a shuttle that answers a check is no offence") {
  const Game game =
      after(game_at("5k3/9/2r6/9/9/8p/9/9/R8/3K5", "modern"), "a2d2 i5h5 d2a2 h5g5 a2d2 g5f5 d2a2");
  CHECK(result_of(after(game, "c8d8 a2d2")) == "not over");
  CHECK(result_of(after(game, "c8b8 a2d2")) == "han by repetition");
}

TEST_CASE("modern: a position's fourth occurrence ends the game on points") {
  const std::string round = " d1d2 d10d9 d2d1 d9d10";
  CHECK(result_of(after(usual_start("modern"), round + round + round)) == "han by repetition");
}

TEST_CASE("modern: a side that checks all the way to a fourth occurrence loses, though it leads") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      R  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  p
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  .)");
  const std::string checks = " a9a10 f10f9 a10a9 f9f8 a9a8 f8f9";
  const Game game = after(board.game(cho, "modern"), checks + " a8a9 f9f10" + checks);
  CHECK(result_of(after(game, "a8a9")) == "han by repetition");
}

TEST_CASE("the state gives the score, each side's captures in order, a bikjang and the moves left") {
  CHECK(state_of(usual_start()) ==
        R"("score":{"cho":72,"han":73.5},"captured":{"cho":[],"han":[]},"bikjang":false,"moves_left":200)");
  const Game game = after(game_at("3k5/9/9/n5r2/9/p3R4/6P2/9/9/N3K4"), "e5a5 g7g4 a5a7 d10e10");
  CHECK(
      state_of(game) ==
      R"("score":{"cho":18,"han":14.5},"captured":{"cho":["p","n"],"han":["P"]},"bikjang":true,"moves_left":196)");
}

}  // namespace
}  // namespace daeguk::janggi::testing
