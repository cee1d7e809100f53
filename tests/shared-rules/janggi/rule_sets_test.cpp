// The federations' rule sets, one row of their table at a time.
#include "shared-rules/janggi/type.hpp"
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {
namespace {

// With the kind of win, as in "cho by bikjang, points".
std::string verdict(const Game& game) {
  const auto victory = game.outcome() ? game_type.victory_in(*game.outcome()) : std::nullopt;
  return result_of(game) + (victory ? ", " + std::string(name_of(*victory)) : "");
}

// Under association, federation and traditional, with a bar between.
std::string verdicts(const Diagram& board, const std::string& moves) {
  std::string all;
  for (const std::string_view rule_set : {"association", "federation", "traditional"})
    all += (all.empty() ? "" : " | ") + verdict(after(board.game(cho, rule_set), moves));
  return all;
}

// Cho has 30 points, and Han 29 and the deom.
Diagram at_thirty() {
  return Diagram(R"(
      r  .  .  a  k  .  .  .  r
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      P  .  .  .  P  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      R  .  .  .  K  .  .  .  R)");
}

// Cho has 29 points, and Han 15.
Diagram under_thirty() {
  return Diagram(R"(
      .  .  .  .  k  .  .  .  r
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  p
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  B  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      R  .  .  .  K  .  .  .  R)");
}

TEST_CASE("at 30 points, facing kings mean nothing to the association, and are a bikjang to the others") {
  const Game facing = after(at_thirty().game(cho, "association"), "e4d4");
  CHECK(!facing.in_bikjang());
  CHECK(refusal(facing, "a10a9").empty());
  CHECK(verdicts(at_thirty(), "e4d4 pass") == "not over | han by bikjang, points | drawn by bikjang");
  for (const std::string_view rule_set : {"federation", "traditional"})
    CHECK(refusal(after(at_thirty().game(cho, rule_set), "e4d4"), "a10a9") ==
          "a bikjang must be broken, or accepted with a pass");
}

TEST_CASE("under 30 points each, facing kings are a bikjang to all three") {
  CHECK(verdicts(under_thirty(), "e4c7 pass") ==
        "cho by bikjang, points | cho by bikjang, points | drawn by bikjang");
  CHECK(!refusal(after(under_thirty().game(cho, "association"), "e4c7"), "i10i9").empty());
}

TEST_CASE(
    "the association's 30 points are counted without the deom, and kings that already face then make a "
    "bikjang") {
  const Game game = after(at_thirty().game(cho, "association"), "e4d4 a10a4");
  CHECK((game.position().points(cho) == 28 && game.position().points(han) == 29));
  CHECK(game.in_bikjang());
  CHECK(verdict(after(game, "pass")) == "han by bikjang, points");
}

TEST_CASE(
    "under the association's rules, a king that comes to face the other by a capture makes a bikjang at any "
    "points") {
  const Diagram board(R"(
      r  c  .  k  .  .  .  .  r
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  p  K  .  .  .  .
      R  C  .  .  .  .  .  .  R)");
  const Game captured = after(board.game(cho, "association"), "e2d2");
  CHECK(captured.in_bikjang());
  CHECK(refusal(captured, "a10a9") == "a bikjang must be broken, or accepted with a pass");
  CHECK(verdict(after(captured, "pass")) == "han by bikjang, points");

  SUBCASE("once it is broken, the kings may face again with no effect") {
    CHECK(!after(captured, "d10e10 d2e2").in_bikjang());
  }
  SUBCASE("taking the move back takes the bikjang back") {
    Game undone = after(captured, "d10e10");
    undone.undo();
    CHECK(moves_of(undone) == moves_of(captured));
  }
  SUBCASE("another piece's capture makes none") {
    CHECK(!after(game_at("rc1k4r/9/9/9/9/2pP5/9/9/3K5/RC6R w", "association"), "d5c5").in_bikjang());
  }
  SUBCASE("nor does a capture by a king that faced the other already") {
    CHECK(!after(game_at("rc1k4r/9/9/9/9/9/9/9/3K5/RC1n4R w", "association"), "d2d1").in_bikjang());
  }
}

TEST_CASE("two passes in a row go to points, or are a draw") {
  CHECK(verdicts(at_thirty(), "pass pass") ==
        "han by double-pass, points | han by double-pass, points | drawn by double-pass");
  CHECK(verdicts(under_thirty(), "a1a2 pass pass") ==
        "cho by double-pass, points | cho by double-pass, points | drawn by double-pass");
  CHECK(verdicts(at_thirty(), "pass a10a9 pass") == "not over | not over | not over");
}

TEST_CASE("a third occurrence goes to points or is a draw, but for the association at 30 points") {
  const std::string twice = "a1a2 i10i9 a2a1 i9i10 i1i2 i10i8 i2i1 i8i10";
  CHECK(verdicts(under_thirty(), twice) ==
        "cho by repetition, points | cho by repetition, points | drawn by repetition");
  CHECK(verdicts(at_thirty(), twice) == "not over | han by repetition, points | drawn by repetition");
  const Game fourth = after(at_thirty().game(cho, "association"), twice + " a1b1 a10b10 b1a1 b10a10");
  CHECK(verdict(fourth) == "han by repetition, points");
}

TEST_CASE("at 30 points the association's rules make a shuttle lose, whoever leads") {
  const std::string shuttle = "a1b1 i10i9 b1c1 i9i8 c1d1 i8i9 d1d2 i9i8 d2c2 i8i9";
  CHECK(verdicts(at_thirty(), shuttle) == "cho by repetition, complete | not over | not over");
  CHECK(verdicts(under_thirty(), shuttle) == "not over | not over | not over");
}

TEST_CASE("a perpetual check loses, but in the association's endgame") {
  const Diagram board(R"(
      .  .  .  .  .  k  .  .  .
      R  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  .  .  .  .  .  .
      .  .  .  K  .  .  .  .  R)");
  const std::string chase = "a9a10 f10f9 a10a9 f9f10 a9a10 f10f9 a10a9 f9f10";
  CHECK(verdicts(board, chase) ==
        "cho by repetition, points | han by repetition, complete | han by repetition, complete");
  const Game rich = after(game_at("5k3/R8/9/9/9/9/9/9/9/1C1K4R w", "association"), chase + " a9a10");
  CHECK(verdict(rich) == "han by repetition, complete");
}

TEST_CASE("only a traditional game can be drawn by agreement") {
  for (const std::string_view rule_set : rule_set_names)
    CHECK(game_type.is_drawable(rule_set) == (rule_set == "traditional"));
}

TEST_CASE("a bare king plays on") {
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
  CHECK(verdicts(board, "c5c6 e10e9") == "not over | not over | not over");
}

TEST_CASE("the 400th move goes to points, or is a draw") {
  for (const std::string_view rule_set : {"association", "federation", "traditional"}) {
    const Game before = play_quiet_moves(usual_start(rule_set), most_tournament_moves - 1);
    CHECK((verdict(before) == "not over" && before.moves_left() == 1));
    CHECK(verdict(play_quiet_moves(before, most_tournament_moves)) ==
          (rule_set == "traditional" ? "drawn by move-limit" : "han by move-limit, points"));
  }
}

TEST_CASE("a checkmate is a complete win under every rule set") {
  for (const std::string_view rule_set : rule_set_names)
    CHECK(verdict(after(game_at("4k4/R8/9/9/8c/1R7/7rr/9/9/3K5 w", rule_set), "b5b10")) ==
          "cho by checkmate, complete");
}

}  // namespace
}  // namespace daeguk::janggi::testing
