// What the UCI engine plans to take from a clock. No test here looks at a real one.
#include <doctest/doctest.h>

#include "server/app/uci/time_management.hpp"

namespace daeguk::app::uci {
namespace {

using namespace std::chrono_literals;

std::optional<TimePlan> plan_for(const std::string& line, Side mover = janggi::cho, bool forced = false) {
  return plan_time(std::get<Go>(*parse(line).command), mover, 30ms, forced);
}

}  // namespace

TEST_CASE("each side plans by its own clock, and Cho's is white's") {
  const std::string go = "go wtime 90000 btime 9000 winc 0 binc 400";
  CHECK(plan_for(go, janggi::cho) == TimePlan{2000ms, 8970ms});
  CHECK(plan_for(go, janggi::han) == TimePlan{400ms, 1770ms});
}

TEST_CASE("movetime and byo-yomi are used whole, and a forced move takes nothing from a clock") {
  CHECK(plan_for("go movetime 100", janggi::cho, true) == TimePlan{100ms, 100ms});
  CHECK(plan_for("go wtime 0 btime 0 byoyomi 5000") == TimePlan{4970ms, 4970ms});
  CHECK(plan_for("go wtime 90000 movetime 100") == TimePlan{100ms, 100ms});
  CHECK(plan_for("go wtime 90000", janggi::cho, true)->enough == 0ms);
}

TEST_CASE("neither an increment nor the last move of a period is a reason to empty the clock") {
  CHECK(plan_for("go wtime 1000 winc 60000")->most == 770ms);
  CHECK(plan_for("go wtime 1000 movestogo 1")->most == 770ms);
  CHECK(plan_for("go wtime -20 winc 1000") == TimePlan{0ms, 0ms});
}

TEST_CASE("a search has no plan without a time, or when it is infinite") {
  for (const char* go : {"go", "go depth 5", "go infinite wtime 100 movetime 100"}) CHECK(!plan_for(go));
}

}  // namespace daeguk::app::uci
