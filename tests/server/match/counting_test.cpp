#include "server/match/counting.hpp"

#include "tests/server/match/match_fixture.hpp"

namespace daeguk::test {
namespace {

// Plays on until the board has this many moves, with none that ends the game.
void play_until(MatchFixture& s, std::size_t plies) {
  Random random(1);
  while (s.match.plies() < plies) {
    const std::string move = s.match.table().random_move(random);
    bool ends = false;
    s.match.try_move(move, [&](const rules::Table& after) { ends = after.outcome().has_value(); });
    if (!ends) s.play({move.c_str()});
  }
}

}  // namespace

TEST_CASE("a resignation is short one move before the game's length, and not at it") {
  for (const rules::GameType* game : rules::games()) {
    CAPTURE(game->name);
    REQUIRE(game->short_win_plies > 2);
    for (const std::size_t plies : {game->short_win_plies - 1, game->short_win_plies}) {
      MatchFixture s(
          {.game = game, .rules = std::string(game->rule_sets.front()), .created_at = wednesday_noon});
      play_until(s.begin(), plies);
      REQUIRE(s.run(match::Resign{guest}) == "ok");
      CHECK(s.match.result()->is_short == (plies < game->short_win_plies));
    }
  }
}

TEST_CASE("a flag and a claim are short as a resignation is") {
  MatchFixture s(janggi_terms(match::Opponent::person, match::TimeControl{.main = 10min}));
  play_until(s.begin(), 19);
  SUBCASE("a flag") {
    s.wait(10min);
    CHECK(s.result() == "cho timeout counted");
  }
  SUBCASE("a claim") {
    match::ClaimWin claim{host};
    claim.gone_since[han] = s.now.tick;
    s.wait(5min);
    REQUIRE(s.run(claim) == "ok");
    CHECK(s.result() == "cho abandoned counted");
  }
  CHECK(s.match.result()->is_short);
}

TEST_CASE("moves that were taken back do not make a match longer") {
  MatchFixture s(janggi_terms(match::Opponent::person));
  play_until(s.begin(), 20);
  REQUIRE(s.run(match::TakeBack{guest, s.match.turn()}) == "ok");
  REQUIRE(s.run(match::Accept{host, s.match.turn(), match::Offer::takeback}) == "ok");
  REQUIRE(s.run(match::Resign{guest}) == "ok");
  CHECK(s.match.result()->is_short);
}

TEST_CASE("a win on the board is never short") {
  MatchFixture s({.game = rules::find_game("omok"), .rules = "freestyle", .created_at = wednesday_noon});
  s.begin().play({"h8", "a1", "h9", "a3", "h10", "a5", "h11", "a7", "h12"});
  CHECK(s.result() == "black five counted");
  CHECK_FALSE(s.match.result()->is_short);
}

TEST_CASE("the AI's timeout does not count, and an early loss to it does") {
  MatchFixture s(janggi_terms(match::Opponent::ai, match::TimeControl{.main = 10min}));
  s.begin().play({"a4b4", "a7b7"});
  SUBCASE("the AI's flag") {
    s.play({"i4h4"});
    REQUIRE(s.run(match::Play{.player = match::the_ai, .turn = 3, .move = "i7h7", .thought = 10min}) == "ok");
    CHECK(s.result() == "cho timeout ai-timeout");
  }
  SUBCASE("the player's flag") {
    s.wait(10min);
    CHECK(s.result() == "han timeout counted");
  }
  CHECK_FALSE(s.match.result()->is_short);
}

TEST_CASE("a casual match is casual whatever else is true of it, unless it is aborted") {
  match::Terms terms = janggi_terms(match::Opponent::person);
  terms.casual = true;
  terms.handicap = "chariot";
  for (const std::size_t plies : {1U, 2U}) {
    MatchFixture s(terms);
    play_until(s.begin(), plies);
    REQUIRE(s.run(match::Resign{guest}) == "ok");
    CHECK(s.result() == (plies == 1 ? "nobody aborted aborted" : "cho resign casual"));
  }
}

}  // namespace daeguk::test
