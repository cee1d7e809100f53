// Pairing, tie-breaks and the organiser's acts, by example.
#include <algorithm>

#include "tests/server/tournament/fixture.hpp"

namespace daeguk::tournament::test {
namespace {

using namespace std::chrono_literals;

// Such as "1-4 5-2, bye 7".
std::string latest_round(const Fixture& event) {
  std::string text;
  const Round& round = event.state.rounds().back();
  for (const Board& board : round.boards)
    text += (text.empty() ? "" : " ") + std::to_string(board.players[Side::first]) + '-' +
            std::to_string(board.players[Side::second]);
  for (const PlayerId player : round.byes) text += ", bye " + std::to_string(player);
  return text;
}

// `winner_of(first, second)` gives a player, or 0 for a draw.
void play_round(Fixture& event, const auto& winner_of) {
  REQUIRE(event.ask(organiser, NextRound{}) == "ok");
  News news;
  for (const Place place : event.state.open_boards()) {
    const auto& [first, second] = event.state.board(place)->players.values;
    const PlayerId winner = winner_of(first, second);
    const Side side = winner == first ? Side::first : Side::second;
    news.ended.push_back({place, {.winner = winner == 0 ? std::nullopt : std::optional(side)}});
  }
  event.hear(news);
}

PlayerId the_favourite(PlayerId a, PlayerId b) { return std::min(a, b); }

// Each row as "rank:player points buchholz sonneborn-berger", in quarters.
std::vector<std::string> table_of(const Fixture& event) {
  std::vector<std::string> rows;
  for (const Standing& row : standings(event.state)) {
    rows.push_back(std::to_string(row.rank) + ':' + std::to_string(row.entrant->player));
    for (const int score : {row.points, row.buchholz, row.sonneborn_berger})
      rows.back() += ' ' + std::to_string(score);
  }
  return rows;
}

TEST_CASE(
    "a Swiss begins with the upper half against the lower, and then pairs equal scores on their due sides") {
  Fixture event(terms_of(Format::swiss));
  event.enter(8);
  CHECK(event.state.planned_rounds() == 3);
  play_round(event, the_favourite);
  CHECK(latest_round(event) == "1-5 6-2 3-7 8-4");
  play_round(event, the_favourite);
  CHECK(latest_round(event).starts_with("4-1 2-3"));
  play_round(event, the_favourite);
  CHECK(latest_round(event).starts_with("1-2"));
  CHECK(event.state.ending() == Ending::complete);
}

TEST_CASE("a late entrant to a round robin is not passed by those who sit out while they catch up") {
  Fixture event(terms_of(Format::round_robin));
  event.enter(4);
  const auto the_last_to_join = [](PlayerId a, PlayerId b) { return std::max(a, b); };
  play_round(event, the_last_to_join);
  play_round(event, the_last_to_join);
  REQUIRE(event.ask(5, Join{}) == "ok");
  while (!event.state.ending()) play_round(event, the_last_to_join);
  for (const Standing& row : standings(event.state))
    CHECK(row.points == (row.entrant->player - 1) * quarters);
}

TEST_CASE("nobody joins a round robin in its last round") {
  Fixture event(terms_of(Format::round_robin));
  event.enter(2);
  REQUIRE(event.ask(organiser, NextRound{}) == "ok");
  CHECK(event.ask(3, Join{}) != "ok");
}

TEST_CASE("the bye goes to the lowest who has had none, and when none is left the Swiss ends") {
  Fixture event(terms_of(Format::swiss, 5));
  event.enter(3);
  for (const std::string bye : {"bye 3", "bye 2", "bye 1"}) {
    play_round(event, the_favourite);
    CHECK(latest_round(event).ends_with(bye));
  }
  CHECK(event.ask(organiser, NextRound{}) == "ok");
  CHECK((event.state.ending() == Ending::no_pairing && event.state.round_count() == 3));
}

TEST_CASE("a round robin follows the Berger tables") {
  Fixture event(terms_of(Format::round_robin));
  event.enter(6);
  for (const std::string round :
       {"1-6 2-5 3-4", "1-2 5-3 6-4", "3-1 2-6 4-5", "1-4 2-3 6-5", "5-1 4-2 3-6"}) {
    play_round(event, the_favourite);
    CHECK(latest_round(event) == round);
  }
  CHECK(event.state.ending() == Ending::complete);
}

TEST_CASE("ties go by Buchholz, then Sonneborn-Berger, then the game between the two") {
  // Players 1 and 2 have two points, and 3 and 4 have one. In each pair the first beat the second.
  const auto by_results = [](std::vector<std::pair<PlayerId, PlayerId>> wins) {
    Fixture event(terms_of(Format::round_robin));
    event.enter(4);
    while (!event.state.ending()) {
      play_round(event, [&](PlayerId a, PlayerId b) -> PlayerId {
        if (std::ranges::count(wins, std::pair(a, b)) > 0) return a;
        return std::ranges::count(wins, std::pair(b, a)) > 0 ? b : 0;
      });
    }
    return table_of(event);
  };
  CHECK(by_results({{2, 1}, {1, 3}, {1, 4}, {2, 3}, {4, 2}, {3, 4}}) ==
        std::vector<std::string>{"1:2 8 16 12", "2:1 8 16 8", "3:4 4 20 8", "4:3 4 20 4"});
  CHECK(by_results({}) == std::vector<std::string>{"1:1 6 18 9", "1:2 6 18 9", "1:3 6 18 9", "1:4 6 18 9"});
  // All have a point and a half. Player 2 beat 1, who beat 3, who beat 2, so no game parts them either.
  CHECK(by_results({{2, 1}, {1, 3}, {3, 2}}).back() == "1:4 6 18 9");

  Fixture swiss(terms_of(Format::swiss, 2));
  swiss.enter(6);
  play_round(swiss, the_favourite);
  play_round(swiss, the_favourite);
  const std::vector<Standing> rows = standings(swiss.state);
  CHECK((rows[0].points == rows[1].points && rows[0].buchholz > rows[1].buchholz && rows[1].rank == 2));
}

PlayerId winner_between(const Fixture& event, PlayerId one, PlayerId another) {
  for (const Round& round : event.state.rounds()) {
    for (const Board& board : round.boards) {
      if (std::ranges::is_permutation(board.players.values, std::array{one, another}))
        return board.players[*board.result->winner];
    }
  }
  return 0;
}

TEST_CASE("the game between two who are level on all else decides") {
  Fixture event(terms_of(Format::round_robin));
  event.enter(5);
  // The results are searched for a table in which two are level but for their game.
  int found = 0;
  for (unsigned results = 0; results < 1U << 10U && found == 0; ++results) {
    Fixture played = event;
    unsigned bits = results;
    while (!played.state.ending())
      play_round(played,
                 [&](PlayerId a, PlayerId b) { return (std::exchange(bits, bits >> 1U) & 1U) != 0 ? a : b; });
    const std::vector<Standing> rows = standings(played.state);
    for (std::size_t at = 1; at < rows.size(); ++at) {
      const Standing& above = rows[at - 1];
      const Standing& below = rows[at];
      if (above.points != below.points || above.sonneborn_berger != below.sonneborn_berger ||
          above.rank == below.rank)
        continue;
      ++found;
      CHECK(winner_between(played, above.entrant->player, below.entrant->player) == above.entrant->player);
    }
  }
  CHECK(found > 0);
}

TEST_CASE("the federation's scoring gives 7, 4, 2 and 0") {
  const auto points = [](GameResult result) {
    return std::pair(points_for(Side::first, result, Scoring::federation) / quarters,
                     points_for(Side::second, result, Scoring::federation) / quarters);
  };
  CHECK(points({Side::first, ResultKind::complete}) == std::pair(7, 0));
  CHECK(points({Side::second, ResultKind::points}) == std::pair(2, 4));
  CHECK(points({Side::first, ResultKind::forfeit}) == std::pair(7, 0));
  CHECK(points({std::nullopt, ResultKind::forfeit}) == std::pair(0, 0));
  CHECK(points_for_bye(Scoring::federation) == 7 * quarters);
}

TEST_CASE("what cannot be done is refused with its cause, and changes nothing") {
  Fixture event(terms_of(Format::swiss, 2, "standard"));
  event.limits.max_tournament_players = 4;
  CHECK(event.ask(organiser, NextRound{}) == "a tournament needs two players");
  event.enter(4);
  REQUIRE(event.ask(organiser, NextRound{1}) == "ok");
  const Journal before = event.journal;
  CHECK(event.ask(organiser, NextRound{1}) == "ok");
  CHECK(event.ask(1, Join{}) == "ok");
  CHECK(event.ask(5, Join{}) == "this tournament has room for 4 players");
  CHECK(event.ask(5, Leave{}) == "you are not in this tournament");
  CHECK(event.ask(1, NextRound{}) == "only the organiser may do that");
  CHECK(event.ask(1, EnterResult{{1, 1}, "cho"}) == "only the organiser may do that");
  CHECK(event.ask(organiser, NextRound{}) == "board 1 of round 1 has no result yet");
  CHECK(event.ask(organiser, End{}) == "board 1 of round 1 has no result yet");
  CHECK(event.ask(organiser, EnterResult{{1, 3}, "cho"}) == "there is no board 3 in round 1");
  CHECK(event.ask(organiser, EnterResult{{1, 1}, "white"}) == R"(winner "white" is not one of: cho, han)");
  CHECK(event.ask(organiser, EnterResult{{1, 1}, {}, ResultKind::draw}) == "these rules have no draws");
  CHECK(event.ask(organiser, EnterResult{{1, 1}, {}, ResultKind::points}) == R"("winner" is missing)");
  CHECK(event.ask(organiser, Remove{"nobody", 9}) == R"("nobody" is not in this tournament)");
  CHECK(event.journal == before);
}

TEST_CASE("a removed player forfeits and cannot return, and the organiser's result outranks the match's") {
  Fixture event(terms_of(Format::swiss, 2));
  event.enter(4);
  REQUIRE(event.ask(organiser, NextRound{}) == "ok");
  REQUIRE(event.ask(organiser, Remove{"one", 1}) == "ok");
  CHECK(event.state.board({1, 1})->result == GameResult{Side::second, ResultKind::forfeit});
  CHECK(event.ask(1, Join{}) == "you have been removed from this tournament");
  REQUIRE(event.ask(organiser, EnterResult{{1, 2}, {}, ResultKind::draw}) == "ok");
  event.step([](Decider& decider) {
    decider.hear({.made = {{{1, 2}, "late"}}, .ended = {{{1, 2}, {Side::first}}}});
    CHECK(decider.superseded() == std::vector<std::string>{"late"});
  });
  CHECK(event.state.board({1, 2})->result->kind == ResultKind::draw);
  CHECK(event.state.acts().size() == 2);
}

TEST_CASE("a tournament in which nothing happens ends, but never during a round") {
  Fixture event(terms_of(Format::swiss, 2));
  event.enter(4);
  REQUIRE(event.ask(organiser, NextRound{}) == "ok");
  const auto wait = [&](Millis time) {
    event.now += time;
    event.step([](Decider& decider) { decider.expire(); });
  };
  wait(std::chrono::days(100));
  event.hear({.ended = {{{1, 1}, {Side::first}}, {{1, 2}, {Side::first}}}});
  wait(event.limits.abandoned_after - 1ms);
  CHECK(!event.state.ending());
  wait(1ms);
  CHECK(event.state.ending() == Ending::abandoned);
}

}  // namespace
}  // namespace daeguk::tournament::test
