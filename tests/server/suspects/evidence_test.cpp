// Where honest play ends and evidence begins.
#include "server/suspects/evidence.hpp"

#include <doctest/doctest.h>

#include "server/core/refusal.hpp"
#include "server/suspects/engine_agreement.hpp"

namespace daeguk::suspects {
namespace {

using namespace std::chrono_literals;

struct History {
  // So many wins like this one, each begun `every` so long after the last.
  void add(int count, Win like, Millis took = 10min, Millis every = 2h) {
    for (int i = 0; i < count; ++i, now += every) {
      like.match = 'm' + std::to_string(wins.size());
      like.started = now;
      like.ended = now + took;
      wins.push_back(like);
    }
  }

  std::string one_sided() const {
    return listed(one_sided_opponents(wins), [](const OneSidedOpponent& opponent) {
      return opponent.nickname + ' ' + std::to_string(opponent.losses.size());
    });
  }

  Utc now;
  std::vector<Win> wins;
};

Win over_a_rival() { return {.opponent = 1, .opponent_name = "rival", .plies = 80}; }

Win over_a_spare(match::PlayerId id) {
  return {.opponent = id, .opponent_name = 's' + std::to_string(id), .one_sided = true, .plies = 80};
}

}  // namespace

TEST_CASE_FIXTURE(History,
                  "wins over nicknames used once are evidence only while they are half of a player's") {
  for (const match::PlayerId id : {2, 3, 4, 5}) add(1, over_a_spare(id));
  CHECK(one_sided().empty());
  add(1, over_a_spare(6));
  add(5, over_a_rival());
  add(50, {.opponent = match::the_ai});
  CHECK(one_sided() == "s2 1, s3 1, s4 1, s5 1, s6 1");
  add(1, over_a_rival());
  CHECK(one_sided().empty());
}

TEST_CASE_FIXTURE(History, "real wins do not hide nicknames that come back only to lose") {
  add(100, over_a_rival());
  add(3, over_a_spare(2));
  add(2, over_a_spare(3));
  CHECK(one_sided().empty());
  add(2, over_a_spare(3));
  CHECK(one_sided() == "s3 4, s2 3");
}

TEST_CASE_FIXTURE(History,
                  "wins overlap when they are played at once, but not back to back or by correspondence") {
  add(5, over_a_rival(), 72h, 1h);
  add(5, over_a_rival(), 10min, 10min);
  add(2, over_a_rival(), 10min, 5min);
  CHECK(overlapping_wins(wins).empty());
  add(1, over_a_rival());
  CHECK(listed(overlapping_wins(wins)) == "m10, m11, m12");
}

TEST_CASE_FIXTURE(History, "a win is too fast by its pace, or over a person by its length") {
  add(5, over_a_rival(), 40s);
  add(5, {.opponent = match::the_ai, .plies = 9}, 10s);
  add(4, over_a_rival(), 39s);
  CHECK(fast_wins(wins).empty());
  add(1, {.opponent = 1, .plies = 2}, 19s);
  CHECK(listed(fast_wins(wins)) == "m10, m11, m12, m13, m14");
  add(36, over_a_rival());
  CHECK_MESSAGE(fast_wins(wins).empty(), "5 of 51 wins are no habit");
}

TEST_CASE("the same share of the engine's moves is chance in one game, and evidence in several") {
  CHECK_FALSE(is_beyond_people({.moves = 35, .agreed = 28}));
  CHECK(is_beyond_people({.moves = 140, .agreed = 112}));
  CHECK_FALSE(is_beyond_people({.moves = 140, .agreed = 98}));
  CHECK_FALSE(is_beyond_people({.moves = 25, .agreed = 25}));
  CHECK_FALSE(is_beyond_people({}));
}

TEST_CASE("a game that is already decided has no moves to compare") {
  const auto moves_compared = [](const std::string& position) {
    engine::GameLine line{rules::find_game("janggi"), "standard", position};
    const auto table = std::move(*line.game->open({line.rules, line.position}));
    while (line.moves.size() < 36 && !table->outcome()) {
      const auto best = engine::engine_for(*line.game).think(*table, {.depth = 2}, 0, {});
      REQUIRE(table->play(line.moves.emplace_back(best.move)));
    }
    REQUIRE(line.moves.size() > 24);
    return engine_agreement(line, Side::second).moves;
  };
  CHECK(moves_compared("rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1") > 0);
  CHECK(moves_compared("1nba1abn1/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1") == 0);
}

}  // namespace daeguk::suspects
