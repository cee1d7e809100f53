#include "tests/server/match/match_fixture.hpp"

namespace daeguk::test {
namespace {

using match::Accept;
using match::Decline;
using match::Offer;
using match::OfferDraw;

// Janggi as if it could be drawn, since the match asks the game nothing else about draws.
match::Terms drawable_terms() {
  static const rules::GameType game = [] {
    rules::GameType copy = *rules::find_game("janggi");
    copy.drawable = true;
    return copy;
  }();
  match::Terms terms = janggi_terms(match::Opponent::person);
  terms.game = &game;
  return terms;
}

}  // namespace

TEST_CASE("a takeback between two people needs consent, goes back to the asker's move, and still counts") {
  MatchFixture s(janggi_terms(match::Opponent::person));
  s.begin().play({"a4b4"});
  CHECK(s.run(match::TakeBack{guest, 1}) == "nothing-to-take-back");
  s.play({"a7b7", "i4h4"});
  REQUIRE(s.run(match::TakeBack{guest, 3}) == "ok");
  CHECK(s.match.plies() == 3);
  CHECK(s.run(Accept{guest, 3, Offer::takeback}) == "no-offer");
  CHECK(s.run(Accept{host, 3, Offer::draw}) == "no-offer");
  CHECK(s.run(Accept{host, 3, Offer::takeback}) == "ok");
  CHECK(s.match.moves() == std::vector<std::string_view>{"a4b4"});
  REQUIRE(s.run(match::Resign{host}) == "ok");
  CHECK(s.result() == "han resign counted");
}

TEST_CASE("an offer is made once a turn, lapses with a move, and does not stop the clock") {
  MatchFixture s(janggi_terms(match::Opponent::person, match::TimeControl{.main = 10s}));
  s.begin().play({"a4b4"});
  s.wait(3s);
  REQUIRE(s.run(match::TakeBack{host, 1}) == "ok");
  CHECK(s.run(match::TakeBack{host, 1}) == "ok");
  CHECK(s.match.seq() == 3);
  CHECK(s.run(Decline{guest, Offer::takeback}) == "ok");
  CHECK(s.run(Decline{guest, Offer::takeback}) == "no-offer");
  CHECK(s.run(match::TakeBack{host, 1}) == "not-allowed");
  s.play({"a7b7"});
  CHECK(s.match.seat(han).clock.main == 7s);
  REQUIRE(s.run(match::TakeBack{host, 2}) == "ok");
  s.play({"i4h4"});
  CHECK(s.run(Accept{guest, 3, Offer::takeback}) == "no-offer");
}

TEST_CASE("a draw offer outlasts the offerer's own move, and two offers agree") {
  MatchFixture s(drawable_terms());
  CHECK(s.begin().run(OfferDraw{host, 0}) == "not-allowed");
  s.play({"a4b4", "a7b7"});
  REQUIRE(s.run(OfferDraw{host, 2}) == "ok");
  CHECK(s.run(match::TakeBack{guest, 2}) == "not-allowed");
  s.play({"i4h4"});
  SUBCASE("agreed") {
    CHECK(s.run(OfferDraw{guest, 3}) == "ok");
    CHECK(s.result() == "nobody agreement counted");
  }
  SUBCASE("played past") {
    s.play({"i7h7"});
    CHECK(s.run(Accept{guest, 4, Offer::draw}) == "no-offer");
  }
}

TEST_CASE("janggi has no draws") {
  MatchFixture s(janggi_terms(match::Opponent::person));
  s.begin().play({"a4b4", "a7b7"});
  CHECK(s.run(OfferDraw{host, 2}) == "not-allowed");
}

TEST_CASE("under a handicap Han leaves pieces off and moves first, and the match does not count") {
  match::Terms terms = janggi_terms(match::Opponent::person);
  terms.handicap = "chariot-cannon";
  MatchFixture s(terms);
  CHECK(s.begin().match.table().position() ==
        "1nba1abnr/4k4/7c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b - - 0 1");
  s.play({"a7b7", "a4b4"});
  REQUIRE(s.run(match::Resign{guest}) == "ok");
  CHECK(s.result() == "cho resign handicap");
}

}  // namespace daeguk::test
