// The trainers' own parts: self-play, the archive, duels and tuning. fit.test.mjs has the fitters.
#include <algorithm>

#include "engine/training/commands.hpp"
#include "engine/training/janggi/head_to_head.hpp"
#include "engine/training/janggi/policy_examples.hpp"
#include "engine/training/omok/self_play.hpp"
#include "tests/engine/janggi/random_positions.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::training {
namespace {

const SearchConfig hand_set{{.continuation_history = false}, nullptr};

TEST_CASE("a seed gives the same game of omok, and another seed another") {
  const omok_training::SearchConfig omok{&engine::omok::shipped_network()};
  CHECK((omok_training::self_play(omok, 50, 1) == omok_training::self_play(omok, 50, 1)));
  CHECK((omok_training::self_play(omok, 50, 1) != omok_training::self_play(omok, 50, 2)));
}

TEST_CASE("an archive gives an example for each move, and a bad line is named") {
  const std::string game =
      R"({"position":"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1","rules":"standard",)"
      R"("grades":{"cho":"5d","han":null},"winner":"han","moves":"i4h4 h10g8 h1g3"})";
  const test::Scratch scratch;
  const auto games = read_archive(scratch.write("archive", game + "\r\n\n" + game));
  REQUIRE(games.size() == 2);
  CHECK((games[0].held_out && !games[1].held_out));
  CHECK((games[0].grades[cho] == "5d" && games[0].grades[han].empty() && games[0].winner == han));
  const auto examples = policy_examples(games[0]);
  REQUIRE(examples.size() == 3);
  // Han's h10g8, as Han sits, is Cho's b1c3.
  const auto& played = examples[1].moves[examples[1].played];
  CHECK((played.from == 1 && played.to == 20));

  CHECK_THROWS_WITH(read_archive(scratch.write("bad", game + "\n{}")), doctest::Contains("line 2"));
  CHECK_THROWS_WITH(read_archive(scratch / "absent"), doctest::Contains("cannot read"));
}

TEST_CASE("tuning moves the parameter that matters towards its best value, and leaves another near its own") {
  struct Parameters {
    int matters = 100;
    int idle = 100;
  };
  constexpr auto tunables = std::to_array<engine::Tunable<Parameters>>(
      {{"matters", &Parameters::matters, 10}, {"idle", &Parameters::idle, 10}});
  const Arguments arguments{{{"games", 4000}, {"seed", 1}, {"threads", 2}}};
  const auto tuned =
      spsa<Parameters>(arguments, tunables, [](Parameters first, Parameters second, std::uint64_t) {
        return std::abs(first.matters - 160) < std::abs(second.matters - 160) ? 2 : 0;
      });
  CHECK(std::abs(tuned.matters - 160) < 5);
  CHECK(std::abs(tuned.idle - 100) < 30);
}

TEST_CASE("a duel is scored for its first contestant, with the spread of its pairs") {
  CHECK(play_pair({hand_set, 1000}, {hand_set, 1}, 1) == 2);
  CHECK(play_pair({hand_set, 1}, {hand_set, 1000}, 1) == 0);
  PairResults results;
  for (int pair = 0; pair < 100; ++pair) results.add(1 + pair % 2);
  CHECK(results.text() == "150 of 200, +191 Elo (+148 to +240)");
}

TEST_CASE("results are taken in order however many threads work, and a failure reaches the caller") {
  std::vector<int> taken;
  run_in_order(500, 4, [&](int index) { return [&, index] { taken.push_back(index); }; });
  CHECK((taken.size() == 500 && std::ranges::is_sorted(taken)));
  CHECK_THROWS_WITH(run_in_order(500, 4, [](int) { return [] { throw std::runtime_error("disk full"); }; }),
                    "disk full");
}

}  // namespace
}  // namespace daeguk::training
