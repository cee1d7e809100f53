// Reviews: with janggi's own search, and with one whose scores the test dictates.
#include "engine/review.hpp"

#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::engine {
namespace {

using daeguk::janggi::testing::after;
using daeguk::janggi::testing::game_at;
using daeguk::janggi::testing::moves_of;
using daeguk::janggi::testing::words_of;

constexpr std::string_view start = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";

// Janggi's engine with a lower node limit.
Engine quick_engine() {
  Engine engine = engine_for(*rules::find_game("janggi"));
  engine.analysis.review->nodes = 20'000;
  return engine;
}

std::vector<ReviewedPly> review_of(std::string_view fen, const std::string& moves, std::size_t from = 0,
                                   std::size_t count = 1000, const Engine& engine = quick_engine()) {
  return review(engine, {engine.game, "standard", std::string(fen), words_of(moves)}, from, count, {});
}

TEST_CASE("a mark takes 5, 10 and 15 points of winning chances") {
  CHECK_FALSE(mark_for(4));
  CHECK(mark_for(5) == Mark::inaccuracy);
  CHECK(mark_for(9) == Mark::inaccuracy);
  CHECK(mark_for(10) == Mark::mistake);
  CHECK(mark_for(14) == Mark::mistake);
  CHECK(mark_for(15) == Mark::blunder);
}

TEST_CASE("leaving a chariot to be taken is a blunder, and so is not taking it") {
  // With both soldiers off the file, the chariots face each other and Cho takes first.
  const auto plies = review_of(start, "a4b4 a7b7 i4h4");
  REQUIRE(plies.size() == 4);
  CHECK_FALSE(mark_for(plies[0].loss));
  CHECK(plies[1].to_move == Side::second);
  CHECK(mark_for(plies[1].loss) == Mark::blunder);
  CHECK(plies[2].assessment.best == "a1a10");
  CHECK(mark_for(plies[2].loss) == Mark::blunder);
  CHECK(plies[2].assessment.chances > 75);
  CHECK(plies[3].assessment.chances < 25);
  CHECK(plies[3].assessment.score < -1000);
}

TEST_CASE("a ply's review is the same wherever the parts of a review are cut") {
  const std::string moves = "a4b4 a7b7 i4h4 a10a1 h1g3";
  const auto whole = review_of(start, moves);
  for (std::size_t from = 0; from < whole.size(); ++from) {
    const auto part = review_of(start, moves, from, 1);
    REQUIRE(part.size() == 1);
    CHECK(part[0].assessment.score == whole[from].assessment.score);
    CHECK(part[0].assessment.best == whole[from].assessment.best);
    CHECK(part[0].loss == whole[from].loss);
  }
}

TEST_CASE("a mate is counted down to the ending, also through a position with one legal move") {
  const std::string_view fen = "2RN5/4a4/3k1a3/7c1/1B7/5r3/7r1/9/9/4K4 w";
  REQUIRE(moves_of(after(game_at(fen), "c10c8")) == "d8d9");
  const auto plies = review_of(fen, "c10c8 d8d9 c8a8 d9d10 a8a10", 0, 6, engine_for(*quick_engine().game));
  for (int ply = 0; ply <= 5; ++ply) CHECK(plies[ply].assessment.score == mate_at(5 - ply));
  CHECK(plies[5].assessment.ending->reason == "checkmate");
  CHECK(plies[5].assessment.chances == 100);
  CHECK_FALSE(plies[5].assessment.best);
}

TEST_CASE("a line that plays on past a repetition is judged by its positions alone") {
  const std::string there_and_back = "b1c3 b10c8 c3b1 c8b10 ";
  const auto ended = review_of(start, there_and_back + there_and_back);
  CHECK(ended.back().assessment.ending->reason == "repetition");
  CHECK(mark_for(ended[6].loss) == Mark::blunder);

  for (const ReviewedPly& reviewed : review_of(start, there_and_back + there_and_back + "a4b4")) {
    CHECK_FALSE(is_decisive(reviewed.assessment.score));
    CHECK(mark_for(reviewed.loss) != Mark::blunder);
  }
}

TEST_CASE("a line that plays on with a bare king blames nobody") {
  for (const ReviewedPly& reviewed : review_of("4k4/9/9/9/9/9/9/9/9/R2K5 w", "a1a2 e10f10")) {
    CHECK(reviewed.assessment.ending->reason == "bare-king");
    CHECK(reviewed.loss == 0);
  }
}

TEST_CASE("a move is not blamed for trouble that the better move would have met as well") {
  Engine engine = quick_engine();
  // It sees nothing wrong until Cho has moved, and then always that Han is a chariot up.
  engine.think = [](const rules::Table& table, const Strength&, std::uint64_t, StopSignal) {
    return table.to_move() == Side::first ? SearchResult{"b1c3", 0, 1} : SearchResult{"b10c8", 1300, 1};
  };
  const auto plies = review_of(start, "a4b4", 0, 2, engine);
  CHECK(plies[0].assessment.chances - plies[1].assessment.chances > 30);
  CHECK(plies[0].loss == 0);
}

}  // namespace
}  // namespace daeguk::engine
