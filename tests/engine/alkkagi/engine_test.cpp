#include "engine/alkkagi/engine.hpp"

#include <ostream>

#include <doctest/doctest.h>

#include "engine/alkkagi/aim.hpp"

namespace daeguk::engine::alkkagi {
namespace {

SearchResult choice_of(const Level& level, const rules::Start& start, std::uint64_t seed) {
  Strength untimed = level.strength;
  untimed.time.reset();
  return engine.think(**engine.game->open(start), untimed, seed, {});
}

const Level& level_named(std::string_view name) { return *engine.levels.find(name); }

Position after_choice(const Level& level, std::string_view position, std::uint64_t seed) {
  const rules::Start start{.rules = "5", .position = position};
  return after_shot(Game::open(start)->position(), *parse_shot(choice_of(level, start, seed).move));
}

TEST_CASE("at seven stones a side the first three levels try 98, 196 and 735 shots") {
  CHECK(choice_of(level_named("easy"), {}, 0).nodes == 98);
  CHECK(choice_of(level_named("normal"), {}, 0).nodes == 196);
  CHECK(choice_of(level_named("hard"), {}, 0).nodes == 735);
  CHECK(choice_of(level_named("hard"), {.rules = "9"}, 0).nodes == 1215);
}

TEST_CASE("a fall scores 100 or costs 130, and an edge up to 14 or 18") {
  const auto eval_of = [](std::optional<Vec> own, std::optional<Vec> enemy) {
    return evaluate({rule_sets[0], {{Stones{own}, Stones{enemy}}}}, black);
  };
  const Vec safe{150, 500};
  const double even = eval_of(safe, safe);
  CHECK(eval_of(safe, {}) - even == 100);
  CHECK(eval_of({}, safe) - even == -130);
  CHECK(eval_of(safe, Vec{500, 1000}) - even == 14);
  CHECK(eval_of(Vec{75, 500}, safe) - even == -9);
}

TEST_CASE("any aim makes a legal shot") {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    for (const double power : {0.0, 1.0, 1.12})
      CHECK_FALSE(Game::objection_to(shot_of({0, 4 * uniform_noise(random), power})));
  }
}

TEST_CASE("a level's aiming error goes up to its bound, and no further") {
  for (const auto& [name, bound] : {std::pair{"easy", 0.12}, {"normal", 0.045}}) {
    double widest = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      const rules::Start start{.rules = "5", .position = "200,500;-;-;-;-/800,500;-;-;-;- b 0"};
      const Shot shot = *parse_shot(choice_of(level_named(name), start, seed).move);
      widest = std::max(widest, std::abs(std::atan2(shot.dy, shot.dx)));
    }
    CHECK(widest > 0.9 * bound);
    CHECK(widest < 1.001 * bound);
  }
}

TEST_CASE("hard, master and a hint knock out a last stone without following it") {
  for (const Level* level : {&level_named("hard"), &level_named("master"), engine.levels.hints}) {
    const auto outcome = outcome_of(after_choice(*level, "400,600;-;-;-;-/-;-;600,900;-;- b 0", 1));
    REQUIRE(outcome);
    CHECK(outcome->winner == black);
  }
}

TEST_CASE("master finds the cut that takes two stones at once") {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Position end =
        after_choice(level_named("master"), "500,650;-;-;-;-/450,900;580,930;-;-;- b 0", seed);
    CHECK(end.board.count(white) == 0);
  }
}

TEST_CASE("master keeps out of reach of the reply, where hard walks into it") {
  const auto lost_to_the_reply = [](const Level& level) {
    int lost = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      const std::string between = to_text(after_choice(level, "60,60;-;-;-;-/640,640;-;-;-;- b 0", seed));
      lost += after_choice(level_named("hard"), between, seed).board.count(black) == 0 ? 1 : 0;
    }
    return lost;
  };
  CHECK(lost_to_the_reply(level_named("master")) == 0);
  CHECK(lost_to_the_reply(level_named("hard")) > 0);
}

}  // namespace
}  // namespace daeguk::engine::alkkagi
