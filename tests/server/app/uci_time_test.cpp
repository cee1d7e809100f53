// What the UCI engine plans to take from a clock. No test here looks at a real one.
#include <doctest/doctest.h>

#include "server/app/uci/time_management.hpp"

namespace daeguk::app::uci {
namespace {

using namespace std::chrono_literals;

std::optional<TimeLimits> limits_for(const std::string& line, Side mover = Side::first, bool forced = false) {
  return allocate_time(std::get<Go>(*parse(line).command), mover, 30ms, forced);
}

}  // namespace

TEST_CASE("each side plans by its own clock, and Cho's is white's") {
  const std::string go = "go wtime 90000 btime 9000 winc 0 binc 400";
  CHECK(limits_for(go, Side::first) == TimeLimits{2000ms, 8970ms});
  CHECK(limits_for(go, Side::second) == TimeLimits{400ms, 1770ms});
}

TEST_CASE("movetime and byo-yomi are used whole, and a forced move takes nothing from a clock") {
  CHECK(limits_for("go movetime 100", Side::first, true) == TimeLimits{100ms, 100ms});
  CHECK(limits_for("go wtime 0 btime 0 byoyomi 5000") == TimeLimits{4970ms, 4970ms});
  CHECK(limits_for("go wtime 90000 movetime 100") == TimeLimits{100ms, 100ms});
  CHECK(limits_for("go wtime 90000", Side::first, true)->optimum == 0ms);
}

TEST_CASE("neither an increment nor the last move of a period is a reason to empty the clock") {
  CHECK(limits_for("go wtime 1000 winc 60000")->maximum == 770ms);
  CHECK(limits_for("go wtime 1000 movestogo 1")->maximum == 770ms);
  CHECK(limits_for("go wtime -20 winc 1000") == TimeLimits{0ms, 0ms});
}

TEST_CASE("a move that stands gets less of a clock than one that changes or whose score falls") {
  const TimeLimits limits{1000ms, 3000ms};
  Stability stability;
  for (int iteration = 0; iteration < 8; ++iteration) stability.add_iteration("a4b4", 10);
  CHECK(stability.optimum_within(limits) == 800ms);
  stability.add_iteration("a4b4", -40);
  CHECK(stability.optimum_within(limits) == 1300ms);
  stability.add_iteration("i4h4", -40);
  CHECK(stability.optimum_within(limits) == 1800ms);
  CHECK(stability.optimum_within({1000ms, 1200ms}) == 1200ms);
  CHECK(stability.optimum_within({100ms, 100ms}) == 100ms);
}

TEST_CASE("a search has no time limits without a time, or when it is infinite") {
  for (const char* go : {"go", "go depth 5", "go infinite wtime 100 movetime 100"}) CHECK(!limits_for(go));
}

}  // namespace daeguk::app::uci
