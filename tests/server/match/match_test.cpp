#include "tests/server/match/match_fixture.hpp"

namespace daeguk::test {

using match::Choose;
using match::Create;
using match::Join;
using match::Opponent;
using match::Phase;
using match::Play;
using match::Resign;
using match::TakeBack;
using match::TakeHint;
using match::the_ai;

TEST_CASE("a match between friends starts when the second sits down, and seats no third") {
  MatchFixture s(janggi_terms(Opponent::person));
  REQUIRE(s.run(Create{host, han}) == "ok");
  CHECK(s.run(Play{host, 0, "a7b7"}) == "not-started");
  CHECK(s.run(Join{host}) == "ok");
  CHECK(s.match.phase() == Phase::waiting);
  CHECK(s.run(Join{guest}) == "ok");
  CHECK(s.match.side_of(guest) == cho);
  CHECK(s.match.phase() == Phase::playing);
  CHECK(s.match.seq() == 1);
  CHECK(s.run(Join{outsider}) == "match-full");
  CHECK(s.run(Play{outsider, 0, "a4b4"}) == "not-a-player");
  CHECK(s.run(Play{host, 0, "a4b4"}) == "not-your-turn");
  CHECK(s.run(Play{guest, 0, "a4a6"}) == "illegal-move");
  CHECK(s.run(Play{guest, 1, "a4b4"}) == "stale-turn");
  CHECK(s.match.turn() == 0);
}

TEST_CASE("Cho's set-up is hidden until Han's is fixed") {
  MatchFixture s(janggi_terms(Opponent::person));
  REQUIRE(s.run(Create{host, cho, "bnnb"}) == "ok");
  REQUIRE(s.run(Join{guest, "choose"}) == "ok");
  CHECK(s.match.to_move() == han);
  CHECK(!s.match.shown_setup(cho));
  CHECK(mentions(s.match.table().position(), "RNBA1ABNR"));
  CHECK(mentions(s.match.starting_position(), "RNBA1ABNR"));
  CHECK(s.run(Choose{host, "nbnb"}) == "not-your-turn");
  CHECK(s.run(Choose{guest, "choose"}) == "bad-request");
  CHECK(s.run(Choose{guest, "nbnb"}) == "ok");
  CHECK(s.match.shown_setup(cho) == "bnnb");
  CHECK(s.match.table().position() ==
        "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w - - 0 1");
  CHECK(s.run(Choose{guest, "nbbn"}) == "not-allowed");
}

TEST_CASE("each side has a minute to choose, and then gets the default") {
  MatchFixture s(janggi_terms(Opponent::self));
  REQUIRE(s.run(Create{host, cho, "choose"}) == "ok");
  s.wait(59'999ms);
  CHECK(s.match.to_move() == han);
  s.wait(1ms);
  CHECK(s.match.shown_setup(han) == "nbbn");
  CHECK(s.match.phase() == Phase::setup);
  s.wait(60s);
  CHECK(s.match.phase() == Phase::playing);
  CHECK(s.match.seq() == 3);
}

TEST_CASE(
    "a move sent again is accepted and does nothing, however it is spelt and whatever has happened since") {
  MatchFixture s(janggi_terms(Opponent::person));
  s.begin().play({"e2e2", "a7b7"});
  REQUIRE(s.run(Resign{guest}) == "ok");
  const std::size_t entries = s.match.journal().size();
  CHECK(s.run(Play{host, 0, "e2e2"}) == "ok");
  CHECK(s.run(Play{host, 0, "pass"}) == "ok");
  CHECK(s.run(Play{host, 0, "a4b4"}) == "stale-turn");
  CHECK(s.run(Play{guest, 0, "e2e2"}) == "stale-turn");
  CHECK(s.run(Play{host, 2, "a4b4"}) == "match-over");
  CHECK(s.run(Resign{host}) == "match-over");
  CHECK(s.match.journal().size() == entries);
  CHECK(s.result() == "cho resign counted");
}

TEST_CASE("the move that ends a match brings its result, with the score") {
  MatchFixture s(janggi_terms(Opponent::person));
  s.begin().play({"pass", "pass", "pass", "pass"});
  CHECK(s.result() == "han repetition counted");
  CHECK(s.match.result()->details == R"("score":{"cho":72,"han":73.5})");
}

TEST_CASE("practice and given positions do not count") {
  MatchFixture practice(janggi_terms(Opponent::self));
  practice.begin().play({"a4b4", "a7b7"});
  REQUIRE(practice.run(Resign{host}) == "ok");
  CHECK(practice.result() == "han resign self");

  MatchFixture puzzle(janggi_terms(Opponent::person, {}, "1n2k4/R8/9/9/9/9/9/9/9/1R1K5 w - - 0 1"));
  puzzle.begin().play({"b1b10"});
  CHECK(puzzle.result() == "cho checkmate position");
}

TEST_CASE("a match cannot start where its game is over") {
  MatchFixture s(janggi_terms(Opponent::self, {}, "1R2k4/R8/9/9/9/9/9/9/9/3K5 b - - 0 1"));
  CHECK(s.run(Create{host, cho}) == "bad-position");
}

TEST_CASE("a takeback undoes one move in practice, and the turn still rises") {
  MatchFixture s(janggi_terms(Opponent::self));
  CHECK(s.begin().run(TakeBack{host, 0}) == "nothing-to-take-back");
  s.play({"a4b4", "a7b7"});
  CHECK(s.run(TakeBack{host, 2}) == "ok");
  CHECK(s.run(TakeBack{host, 2}) == "stale-turn");
  CHECK(s.match.moves() == std::vector<std::string_view>{"a4b4"});
  CHECK(s.match.turn() == 3);
  CHECK(s.run(Play{host, 1, "a7b7"}) == "ok");
  CHECK(s.match.plies() == 1);
  s.limits.max_takebacks = 1;
  CHECK(s.run(TakeBack{host, 3}) == "not-allowed");
}

TEST_CASE("against the AI a takeback undoes the pair, on the player's own turn") {
  MatchFixture s(janggi_terms(Opponent::ai));
  REQUIRE(s.run(Create{host, han}) == "ok");
  s.play({"a4b4"});
  CHECK(s.run(TakeBack{host, 1}) == "nothing-to-take-back");
  s.play({"a7b7"});
  CHECK(s.run(TakeBack{host, 2}) == "not-your-turn");
  s.play({"i4h4"});
  CHECK(s.run(TakeBack{host, 3}) == "ok");
  CHECK(s.match.moves() == std::vector<std::string_view>{"a4b4"});
}

TEST_CASE("help spoils a win and never cancels a loss") {
  MatchFixture won(janggi_terms(Opponent::ai));
  REQUIRE(won.run(Create{host, han}) == "ok");
  won.play({"pass"});
  REQUIRE(won.run(TakeHint{host, 1}) == "ok");
  won.play({"pass", "pass", "pass"});
  CHECK(won.result() == "han repetition helped");

  MatchFixture lost(janggi_terms(Opponent::ai));
  lost.begin().play({"a4b4", "a7b7"});
  REQUIRE(lost.run(TakeBack{host, 2}) == "ok");
  REQUIRE(lost.run(Resign{host}) == "ok");
  CHECK(lost.result() == "han resign counted");
}

TEST_CASE("resigning or running out of time before both have moved aborts the match") {
  MatchFixture resigned(janggi_terms(Opponent::person));
  resigned.begin().play({"a4b4"});
  REQUIRE(resigned.run(Resign{guest}) == "ok");
  CHECK(resigned.result() == "nobody aborted aborted");

  MatchFixture flagged(janggi_terms(Opponent::person, match::TimeControl{.main = 10s}));
  flagged.begin().wait(10s);
  CHECK(flagged.result() == "nobody aborted aborted");
}

TEST_CASE("a match whose creation was never stored does not expire into the store") {
  MatchFixture refused(janggi_terms(Opponent::person));
  refused.wait(48h);
  CHECK(refused.match.journal().empty());
}

TEST_CASE("a match is aborted when nobody joins in a day, or touches it in thirty") {
  MatchFixture unjoined(janggi_terms(Opponent::person));
  REQUIRE(unjoined.run(Create{host, cho}) == "ok");
  unjoined.wait(24h - 1ms);
  CHECK(unjoined.result() == "live");
  unjoined.wait(1ms);
  CHECK(unjoined.result() == "nobody aborted aborted");
  CHECK(unjoined.run(Join{guest}) == "match-over");

  MatchFixture left(janggi_terms(Opponent::person));
  left.begin().wait(29 * 24h);
  left.play({"a4b4", "a7b7"});
  left.wait(29 * 24h);
  CHECK(left.result() == "live");
  left.wait(24h);
  CHECK(left.result() == "nobody aborted aborted");
}

TEST_CASE("the flag falls at the end of the last period, whatever the points") {
  MatchFixture s(
      janggi_terms(Opponent::person, match::TimeControl{.main = 10s, .byoyomi = 5s, .periods = 2}));
  s.begin().play({"a4b4"});
  s.wait(16s);
  s.play({"a7b7", "b4a4"});
  s.wait(4999ms);
  CHECK(s.match.reading(han, s.now.tick) == match::ClockReading{{0s, 1}, 1ms});
  s.wait(1ms);
  CHECK(s.result() == "cho timeout counted");
  CHECK(s.match.reading(han, s.now.tick) == match::ClockReading{});
}

TEST_CASE("a refund is bounded, and never more than the turn has cost") {
  MatchFixture s(janggi_terms(Opponent::person, match::TimeControl{.main = 10s}));
  s.begin().wait(8s);
  s.match.refund(6s, s.now.tick);
  CHECK(s.match.reading(cho, s.now.tick).clock.main == 8s);
  s.match.refund(6s, s.now.tick);
  s.wait(1s);
  CHECK(s.match.reading(cho, s.now.tick).clock.main == 9s);
}

TEST_CASE("a jump of the wall clock does not touch a game clock") {
  MatchFixture s(janggi_terms(Opponent::person, match::TimeControl{.main = 10s}));
  s.begin().now.utc += 5h;
  s.wait(1s);
  CHECK(s.match.reading(cho, s.now.tick).clock.main == 9s);
  s.now.utc += 2 * s.limits.abandoned_after;
  s.wait(1s);
  CHECK(s.result() == "live");
}

TEST_CASE("the AI is charged for its thinking and not for its queueing") {
  MatchFixture s(janggi_terms(Opponent::ai, match::TimeControl{.main = 10s}));
  s.begin().play({"a4b4"});
  s.wait(1h);
  REQUIRE(s.run(Play{the_ai, 1, "a7b7", 3s}) == "ok");
  CHECK(s.match.seat(han).clock.main == 7s);
  s.play({"b4a4"});
  REQUIRE(s.run(Play{the_ai, 3, "b7a7", 7s}) == "ok");
  CHECK(s.result() == "cho timeout ai-timeout");
}

TEST_CASE("a takeback gives no time back") {
  MatchFixture s(janggi_terms(Opponent::self, match::TimeControl{.main = 10s, .increment = 1s}));
  s.begin().play({"a4b4"});
  s.wait(4s);
  REQUIRE(s.run(TakeBack{host, 1}) == "ok");
  CHECK(s.match.seat(han).clock.main == 6s);
  CHECK(s.match.running() == cho);
}

TEST_CASE("a damaged journal is refused, with the place") {
  MatchFixture s(janggi_terms(Opponent::self));
  s.begin().play({"a4b4"});
  match::Journal journal = s.match.journal();
  std::get<match::Moved>(journal.back().event).move = "e5e6";
  const auto replayed = match::Match::replay(s.match.terms(), journal, s.limits, Tick{});
  REQUIRE(code_of(replayed) == "unavailable");
  CHECK(mentions(replayed.error().message, "entry 3"));
}

}  // namespace daeguk::test
