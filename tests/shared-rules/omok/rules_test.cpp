// Omok's rule sets, endings and text forms.
#include "tests/shared-rules/omok/diagram.hpp"

namespace daeguk::omok {
namespace {

using enum RuleSet;

constexpr const char* double_three = "a double three is forbidden";
constexpr const char* double_four = "a double four is forbidden";

std::string why_not_open(std::string_view position) {
  const auto game = Game::open({.position = position});
  return game ? "" : game.error().why;
}

// With no three in a row anywhere.
Position full_board() {
  Position position;
  for (const Point point : all_points) {
    position.board.place((column_of(point) / 2 + row_of(point)) % 2 == 0 ? black : white, point);
  }
  return position;
}

TEST_CASE("five in a row wins for either side, in any direction and up to any edge") {
  for (const RuleSet rule_set : all_rule_sets) {
    for (const Side side : both_sides) {
      CHECK(Diagram({"xx*xx"}, "k15").result_of_star(rule_set, side) == "wins");
      CHECK(Diagram({"*", "x", "x", "x", "x"}, "a5").result_of_star(rule_set, side) == "wins");
      CHECK(Diagram({"x", ".x", "..x", "...x", "....*"}, "k5").result_of_star(rule_set, side) == "wins");
      CHECK(Diagram({"....x", "...*", "..x", ".x", "x"}, "a15").result_of_star(rule_set, side) == "wins");
      CHECK(Diagram({"xxx*.x"}).result_of_star(rule_set, side) == "legal");
    }
  }
}

TEST_CASE("a row does not run round the edge") {
  CHECK(Diagram({"xx.............", "............xx*"}, "a8").result_of_star(freestyle) == "legal");
}

TEST_CASE("six in a row wins, does nothing or is forbidden, by rule set and side") {
  const Diagram six({"xxx*xx"});
  CHECK(six.result_of_star(freestyle) == "wins");
  CHECK(six.result_of_star(exact) == "legal");
  CHECK(six.result_of_star(korean, white) == "legal");
  CHECK(six.result_of_star(renju, black) == "an overline is forbidden");
  CHECK(six.result_of_star(renju, white) == "wins");
}

TEST_CASE("a double three is forbidden to both sides in korean, and to black in renju") {
  const Diagram fork({"x.x*", "...x", "...x"});
  CHECK(fork.result_of_star(freestyle) == "legal");
  CHECK(fork.result_of_star(exact) == "legal");
  CHECK(fork.result_of_star(korean, black) == double_three);
  CHECK(fork.result_of_star(korean, white) == double_three);
  CHECK(fork.result_of_star(renju, black) == double_three);
  CHECK(fork.result_of_star(renju, white) == "legal");
}

TEST_CASE("a double four is forbidden only to black in renju, on one line too") {
  for (const Diagram& fours : {Diagram({"oxxx*", "....x", "....x", "....x"}), Diagram({"x.x*x.x"}),
                               Diagram({"xx.*x.xx"}), Diagram({"xxx.*.xxx"})}) {
    CHECK(fours.result_of_star(renju, black) == double_four);
    CHECK(fours.result_of_star(renju, white) == "legal");
    CHECK(fours.result_of_star(korean) == "legal");
  }
}

TEST_CASE("a straight four is one four, and a four with a three is legal") {
  CHECK(Diagram({"xxx*", "...x", "...x"}).result_of_star(renju) == "legal");
}

TEST_CASE("a move that wins is never forbidden") {
  CHECK(Diagram({"xx*xx", "..xx", "..x.x"}).result_of_star(korean) == "wins");
  CHECK(Diagram({"..x", "..x", "xx*xx", "..x", "..x", "..x"}).result_of_star(renju) == "wins");
}

TEST_CASE("a three with no room for a straight four does not count") {
  CHECK(Diagram({"o.xx*.o", "....x", "....x"}).result_of_star(renju) == "legal");
  CHECK(Diagram({"xx*", "..x", "..x"}, "a8").result_of_star(renju) == "legal");
  CHECK(Diagram({"x..xx*..x", ".....x", ".....x"}).result_of_star(renju) == "legal");
}

TEST_CASE("a three does not count if its straight four would be forbidden, or would make five") {
  const Diagram through_double_four({"x.x*", ".x.x", ".x.x", ".x"});
  CHECK(through_double_four.result_of_star(renju) == "legal");
  CHECK(through_double_four.result_of_star(korean) == double_three);
  CHECK(Diagram({"x.x*", ".x.x", ".x.x", ".x", ".x"}).result_of_star(korean) == "legal");
}

TEST_CASE("the state names the forbidden points and the winning row") {
  const auto state_of = [](const Game& game) {
    JsonWriter out;
    game.describe_state(out);
    return out.take();
  };
  CHECK(state_of(Diagram({"xx*", "..x", "..x"}).game(renju)) ==
        R"("five":[],"forbidden":{"f12":"double-three"})");
  const Diagram six({"xxx*xx"}, "a1");
  Game game = six.game(freestyle);
  game.play(six.star);
  CHECK(state_of(game) == R"("five":["a1","b1","c1","d1","e1","f1"],"forbidden":{})");
  game.undo();
  CHECK_FALSE(game.outcome());
}

TEST_CASE("a side with no legal point draws") {
  Position position = full_board();
  CHECK(Game::from(position, freestyle)->outcome()->reason == "full-board");

  // The last point, d1, would give black six in a row.
  for (int column = 0; column < 7; ++column) {
    const Point point = point_at(column, 0);
    position.board.lift(position.board.has_stone(black, point) ? black : white, point);
    if (column != 3) position.board.place(column < 6 ? black : white, point);
  }
  CHECK_FALSE(Game::from(position, exact)->outcome());
  const auto outcome = Game::from(position, renju)->outcome();
  REQUIRE(outcome);
  CHECK(outcome->reason == "full-board");
  CHECK_FALSE(outcome->winner);
}

TEST_CASE("a position is written from row 15, and reads back") {
  Game game = *Game::open({});
  for (const char* move : {"a15", "l15", "o1"}) game.play(*game.read_move(move));
  CHECK(game.position_text() == "x10o3/15/15/15/15/15/15/15/15/15/15/15/15/15/14x w");

  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Game crowded = crowded_game(renju, round, random);
    const std::string text = crowded.position_text();
    const auto read = Game::open({.rules = "renju", .position = text});
    REQUIRE(read);
    CHECK(read->board() == crowded.board());
    CHECK(read->to_move() == crowded.to_move());
  }
}

TEST_CASE("a bad position is refused with its cause") {
  const std::string rest = "/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
  CHECK(why_not_open("") == "a position starts with 15 rows, separated by /");
  CHECK(why_not_open("14" + rest + " b") == "row 15 has fewer than 15 points");
  CHECK(why_not_open("15x" + rest + " b") == "row 15 has more than 15 points");
  for (const char* row : {"16", "015", "X14", "99999999999999999999"}) {
    CHECK(why_not_open(row + rest + " b").starts_with("row 15 has something that is neither"));
  }
  for (const char* side : {"", " x", " b 1"}) {
    CHECK(why_not_open("15" + rest + side) == "a position ends with the side to move, b or w");
  }
  CHECK(why_not_open("xxxxx10" + rest + " b") == "the side to move already has five in a row");
  CHECK(why_not_open(" xxxxx10" + rest + "  w\n").empty());
}

TEST_CASE("a move is one empty point") {
  Game game = *Game::open({});
  for (const char* text : {"", "h", "h0", "h08", "h16", "p1", "H8", "h8 ", "h8h9", "8h", "pass"}) {
    CHECK_FALSE(game.read_move(text));
  }
  game.play(centre);
  CHECK(game.read_move("h8").error().why == "that point is taken");
}

}  // namespace
}  // namespace daeguk::omok
