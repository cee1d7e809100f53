#include "server/rating/glicko.hpp"

#include <array>
#include <cmath>

#include "tests/server/support.hpp"

namespace daeguk::test {

using rating::Encounter;
using rating::Rating;

TEST_CASE("the worked example of Glickman's paper comes out") {
  const std::array games{Encounter{{1400, 30}, 1}, Encounter{{1550, 100}, 0}, Encounter{{1700, 300}, 0}};
  const Rating after = after_playing(Rating{1500, 200, 0.06}, games);
  // The paper rounds as it goes, which moves its last digit.
  CHECK(std::abs(after.value - 1464.06) < 0.011);
  CHECK(std::abs(after.deviation - 151.52) < 0.011);
  CHECK(std::abs(after.volatility - 0.05999) < 0.000011);
  CHECK(after.games == 3);
}

TEST_CASE("resting widens the deviation, up to a newcomer's") {
  CHECK(std::abs(after_resting(Rating{1500, 200, 0.06}, 1).deviation - 200.27) < 0.01);
  CHECK(after_resting(Rating{1500, 200, 0.06}, 1e6).deviation == 350);
  CHECK(after_resting(Rating{1500, 200, 0.06}, -5).deviation == 200);
}

TEST_CASE("the greatest upset still gives a finite rating") {
  const Rating after = after_playing(Rating{0, 30}, std::array{Encounter{{9000, 30}, 1}});
  CHECK((after.value > 0 && after.value < 100));
}

TEST_CASE("grades change at their documented ratings") {
  const std::array values{0.0, 1049.0, 1050.0, 1500.0, 1899.0, 1899.5, 1999.0, 2000.0, 2700.0, 4000.0};
  CHECK(listed(values, [](double value) { return grade(Rating{value}); }) ==
        "18급, 18급, 17급, 8급, 1급, 1단, 1단, 2단, 9단, 9단");
}

}  // namespace daeguk::test
