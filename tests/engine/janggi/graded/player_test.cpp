// The graded opponents: what they never do, what they overlook, and how long they take.
#include "engine/janggi/graded/player.hpp"

#include <set>

#include "engine/janggi/engine.hpp"
#include "engine/janggi/graded/policy_network.hpp"
#include "tests/engine/janggi/random_positions.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace daeguk::janggi::testing;

SearchResult graded_move(const Game& game, std::string_view grade, std::uint64_t seed) {
  return engine.think(rules::TableOf<Game>(game), engine.levels.find(grade)->strength, seed, {});
}

int times_played(const Game& game, std::string_view grade, std::string_view move) {
  int times = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed)
    times += graded_move(game, grade, seed).move == move ? 1 : 0;
  return times;
}

TEST_CASE("there are 27 grades, each more skilled than the last") {
  const auto all = engine.levels.grades;
  REQUIRE(all.size() == 27);
  CHECK((all.front().name == "18k" && all[17].korean == "1급" && all.back().name == "9d"));
  for (std::size_t index = 1; index < all.size(); ++index)
    CHECK(all[index].strength.skill > all[index - 1].strength.skill);
}

TEST_CASE("under every rule set a grade draws a legal move from its candidates, and a seed draws the same") {
  Random random(1);
  for_random_positions(3, [&](const Game& game) {
    if (!random.chance(15)) return;
    const std::string_view grade = random.pick(engine.levels.grades).name;
    const SearchResult found = graded_move(game, grade, 5);
    CHECK(graded_move(game, grade, 5).move == found.move);
    CHECK(std::ranges::count(found.candidates, found.move, &Candidate::move) == 1);
    CHECK(std::ranges::is_sorted(found.candidates, std::greater(), &Candidate::chance));
    double total = 0;
    for (const Candidate& candidate : found.candidates) {
      CHECK_FALSE(game.objection_to(*game.read_move(candidate.move)));
      total += candidate.chance;
    }
    CHECK(total == doctest::Approx(1));
  });
}

TEST_CASE("a search does not see the reply of a piece that is overlooked") {
  // The elephant on c10 takes a chariot on e7.
  const Game game = game_at("2b1k4/4a4/9/R8/9/9/9/9/4A4/3K5 w", "modern");
  const MoveList moves = game.legal_moves();
  const auto index = std::ranges::find(moves, *game.read_move("a7e7")) - moves.begin();
  const auto loss_overlooking = [&](Bitboard overlooked) {
    const std::vector<Score> scores = score_moves(game, moves, 1, overlooked).by_depth.front();
    return std::ranges::max(scores) - scores[index];
  };
  CHECK(loss_overlooking({}) > 900);
  CHECK(loss_overlooking(Bitboard::of(square_at(2, 9))) < 400);
}

TEST_CASE("with its eyes open not even the most careless gives a chariot away") {
  // With both soldiers off the file, Han has to take the chariot or guard its own.
  const Game game = after(usual_start(), "a4b4 a7b7 i4h4");
  Habits careless = habits_at(0);
  careless.blindness = 0;
  for (const Candidate& candidate : play_like_a_person(game, careless, Random(1)).candidates)
    CHECK(candidate.move == "a10a1");
}

TEST_CASE("a low grade often misses a capture that a high one never does") {
  const Game game = game_at("2b1k4/4a4/9/4R4/9/p8/9/9/4A4/3K5 b", "modern");
  CHECK(times_played(game, "9d", "c10e7") == 30);
  CHECK(times_played(game, "18k", "c10e7") < 25);
}

TEST_CASE("every grade takes a mate that it sees") {
  const Game game = game_at("4k4/R8/9/8p/9/9/9/9/9/1R1K5 w");
  for (const Level& grade : engine.levels.grades) CHECK(graded_move(game, grade.name, 1).move == "b1b10");
}

TEST_CASE("no grade passes or repeats a position when it has anything as good") {
  const Game game = after(usual_start(), "a1a2 a10a9 a2a1 a9a10");
  for (const std::string_view grade : {"18k", "1k", "9d"}) {
    for (const Candidate& candidate : graded_move(game, grade, 1).candidates)
      CHECK((candidate.move != "a1a2" && candidate.move != "e2e2"));
  }
}

TEST_CASE("it opens as people do, with variety") {
  const std::set<std::string> usual{"a4b4", "i4h4", "b1c3", "h1g3"};
  std::set<std::string> played;
  int unusual = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const std::string move = graded_move(usual_start(), "3d", seed).move;
    played.insert(move);
    unusual += usual.contains(move) ? 0 : 1;
  }
  CHECK(played.size() >= 2);
  CHECK(unusual <= 6);
}

TEST_CASE("it takes longer over a free choice than over a recapture") {
  const Game middle = after(usual_start(), "i4h4 h10g8 h1g3 h8e8 h3e3 a7b7 b1c3 b10c8 e2e1 e9e10 d1e2 d10e9");
  const Game recapture = after(middle, "c4c5 a10a4");
  for (std::uint64_t seed = 0; seed < 5; ++seed)
    CHECK(graded_move(middle, "5d", seed).thinking_time >
          2 * graded_move(recapture, "5d", seed).thinking_time);
}

TEST_CASE("a grade takes each set-up as often as people do, and another level each alike") {
  std::array<int, 4> counts{};
  for (std::uint64_t random = 0; random < 100; ++random)
    ++counts.at(engine.levels.setup_for(*engine.levels.find("5k"), random));
  CHECK(counts == std::array{31, 32, 31, 6});
  CHECK(engine.levels.setup_for(*engine.levels.usual, 7) == 7);
}

TEST_CASE("a file that is no policy is refused with the cause") {
  CHECK(read_policy("").error().starts_with("it does not start with \"daeguk janggi policy 1"));
}

}  // namespace
}  // namespace daeguk::engine::janggi
