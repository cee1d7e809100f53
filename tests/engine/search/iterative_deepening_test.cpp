// What the root of a search makes of a depth that its limits cut short.
#include "engine/search/iterative_deepening.hpp"

#include <doctest/doctest.h>

namespace daeguk::engine {
namespace {

// Move 0 leads at depth 1. At depth 2 both moves have new scores, and the limit is reached in the given call.
struct ScriptedSearch {
  using Move = int;

  SearchLimits& limits;
  std::array<Score, 2> deeper;
  int last_call;

  Score search_move(Move move, int depth, Score /*alpha*/, Score /*beta*/) {
    if (depth == 1) return move == 0 ? 100 : 50;
    if (--last_call == 0) {
      while (!limits.reached()) limits.count_node();
    }
    return deeper.at(static_cast<std::size_t>(move));
  }
};

std::pair<int, Score> choice_when_cut(std::array<Score, 2> deeper, int last_call) {
  const Strength strength{.nodes = 10};
  SearchLimits limits(strength, {});
  ScriptedSearch search{limits, deeper, last_call};
  const RootMove<int> best = iterative_deepening(search, std::array{0, 1}, strength, limits, Random(0));
  return {best.move, best.score};
}

TEST_CASE("a score from an aborted search is not used") {
  CHECK(choice_when_cut({-500, 900}, 1) == std::pair{0, 100});
  CHECK(choice_when_cut({80, 900}, 2) == std::pair{0, 80});
}

TEST_CASE("a move that has failed high is played, though its exact score is not yet known") {
  CHECK(choice_when_cut({80, 90}, 3) == std::pair{1, 90});
}

TEST_CASE("a best move that has just been found to lose is given up, and no loss is claimed") {
  CHECK(choice_when_cut({-mate_at(2), 0}, 2) == std::pair{1, 100});
}

}  // namespace
}  // namespace daeguk::engine
