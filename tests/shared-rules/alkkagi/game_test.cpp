#include "shared-rules/alkkagi/game.hpp"

#include <ostream>

#include <doctest/doctest.h>

namespace daeguk::alkkagi {
namespace {

using namespace std::chrono_literals;

Game played(std::string_view position, std::string_view shot) {
  Game game = *Game::open({.rules = "5", .position = position});
  game.play(*game.read_move(shot));
  return game;
}

std::string ending_of(const Game& game) {
  const auto outcome = game.outcome();
  if (!outcome) return "none";
  return std::string(outcome->winner ? side_names[*outcome->winner] : "draw") + ' ' +
         std::string(outcome->reason);
}

std::string json_of(const Game& game, void (Game::*describe)(JsonWriter&) const) {
  JsonWriter out;
  (game.*describe)(out);
  return out.take();
}

TEST_CASE("each side starts in an even row, of seven stones unless the rules say five or nine") {
  CHECK(Game::open({.rules = "5"})->position_text() ==
        "150,200;325,200;500,200;675,200;850,200/150,800;325,800;500,800;675,800;850,800 b 0");
  CHECK(Game::open({})->position_text().starts_with("150,200;266.666666667,200;383.333333333,200;500,200;"));
  CHECK(Game::open({.rules = "5"})->position().board.rules == RuleSet{5, 37});
  CHECK(Game::open({.rules = "7"})->position().board.rules == RuleSet{7, 34});
  CHECK(Game::open({.rules = "9"})->position().board.rules == RuleSet{9, 31});
}

TEST_CASE("a position's text loses no bit of a coordinate") {
  Random random(1);
  for (Game game = *Game::open({.rules = "9"}); !game.outcome();) {
    game.play(game.random_move(random));
    const std::string text = game.position_text();
    CHECK(Game::open({.rules = "9", .position = text})->position().board == game.position().board);
  }
}

TEST_CASE("a side with no stone left loses, whoever shot, and both at once is a draw") {
  CHECK(ending_of(played("500,700;-;-;-;-/-;500,900;-;-;- b 0", "0:0,26000")) == "black knockout");
  CHECK(ending_of(played("500,700;-;-;-;-/-;500,900;-;-;- b 0", "0:26000,0")) == "white knockout");
  CHECK(ending_of(played("450,800;-;-;-;-/-;500,950;-;-;- b 0", "0:0,26000")) == "draw knockout");
  CHECK(ending_of(played("500,700;-;-;-;-/-;500,900;-;-;- b 0", "0:0,-9000")) == "none");
}

TEST_CASE("after 200 shots more stones win and equal numbers draw, unless that shot is a knockout") {
  CHECK(ending_of(played("100,100;300,100;-;-;-/500,900;-;-;-;- b 198", "0:0,900")) == "none");
  CHECK(ending_of(played("100,100;300,100;-;-;-/500,900;-;-;-;- w 199", "0:0,900")) == "black move-limit");
  CHECK(ending_of(played("100,100;-;-;-;-/500,900;-;-;-;- w 199", "0:0,900")) == "draw move-limit");
  CHECK(ending_of(played("100,100;-;-;-;-/500,900;-;-;-;- w 199", "0:0,26000")) == "black knockout");
}

TEST_CASE("a shot is refused with its cause, and has one spelling") {
  const rules::TableOf table(
      *Game::open({.rules = "5", .position = "100,100;-;300,100;-;-/-;500,900;-;-;- b 0"}));
  const auto verdict = [&](std::string_view shot) {
    const auto spelt = table.check(shot);
    return spelt ? *spelt : spelt.error().why;
  };
  CHECK(verdict("2:-15600,20800") == "2:-15600,20800");
  CHECK(verdict("00:-0,007") == "0:0,7");
  CHECK(verdict("0:0,0") == "a pull cannot be zero");
  CHECK(verdict("0:1,26000") == "a pull is at most 26000 long");
  CHECK(verdict("0:-99999999999999999999,4294967297") == "a pull is at most 26000 long");
  CHECK(verdict("1:0,100") == "that stone has fallen");
  CHECK(verdict("5:0,100") == "no stone has that number");
  for (const char* shot :
       {"0", "0:1", "0:1,", "-1:1,1", "0:1.5,1", "0:+1,1", "0:1e3,1", "0:1,1 ", "0:nan,1"}) {
    CHECK(verdict(shot).starts_with("a shot is STONE:DX,DY"));
  }
}

TEST_CASE("a position is refused with its cause") {
  const auto why = [](std::string_view position) {
    const auto game = Game::open({.rules = "5", .position = position});
    return game ? "" : game.error().why;
  };
  CHECK(why("0,0;74,0;-;-;-/1000,1000;-;-;-;- w 200").empty());
  CHECK(why("0,0;-;-;-;-/-;-;73.9,0;-;- w 0") == "black's stone 0 overlaps white's stone 2");
  CHECK(why("0,0;-;-;-;-/-;1000.000000001,5;-;-;- b 0") == "white's stone 1 is off the board");
  CHECK(why("-5,5;-;-;-;-/5,500;-;-;-;- b 0") == "black's stone 0 is off the board");
  CHECK(why("0,0;-;-;-/5,500;-;-;-;- b 0").starts_with("these rules list 5 stones"));
  CHECK(why("0,0;-;-;-;-;-/5,500;-;-;-;- b 0").starts_with("these rules list 5 stones"));
  CHECK(why("0,0;-;-;-;-/5,500;-;-;-;- b 201") == "a game has at most 200 shots");
  for (const std::string stone : {"nan,0", "1.,0", "1e2,0", "0.0000000001,0", "5", "", "-5"}) {
    CHECK(why(stone + ";-;-;-;-/5,500;-;-;-;- b 0").starts_with("black's stone 0 must be X,Y"));
  }
  for (const std::string tail : {"", " b", " x 0", " b 0 ", " wb 0", " b -1"}) {
    CHECK(why("0,0;-;-;-;-/5,500;-;-;-;-" + tail).starts_with("a position is"));
  }
}

TEST_CASE("the state lists the stones that are left, each under the number that it began with") {
  CHECK(
      json_of(played("-;-;-;100.25,7;-/-;500,900;-;-;20,20 w 7", "4:0,-9000"), &Game::describe_state) ==
      R"("stones":[{"side":"black","number":3,"x":100.25,"y":7},{"side":"white","number":1,"x":500,"y":900}],)"
      R"("radius":37,"moves_left":192,"score":{"black":1,"white":1})");
}

TEST_CASE("a shot takes until all is at rest, and until the last fall has been shown") {
  CHECK(Game::open({})->settle_time() == 0ms);
  const auto slide = played("500,100;-;-;-;-/50,900;-;-;-;- b 0", "0:0,26000").settle_time();
  CHECK(slide > 1190ms);
  CHECK(slide < 1250ms);
  CHECK(played("500,0;-;-;-;-/50,900;-;-;-;- b 0", "0:0,-9000").settle_time() == 12ms + 900ms);
}

TEST_CASE("a shot's motion has a track for each stone that moves, and no other") {
  CHECK(json_of(*Game::open({}), &Game::describe_motion) == "null");
  CHECK(json_of(played("500,0;-;-;-;-/50,900;-;-;-;- b 0", "0:0,-9000"), &Game::describe_motion) ==
        R"({"steps_per_second":90,"fall_ms":900,"impacts":[],"tracks":[)"
        R"({"side":"black","number":0,"from":0,"path":[[500,0],[500,-6.12]],"falls":true}]})");
}

}  // namespace
}  // namespace daeguk::alkkagi
