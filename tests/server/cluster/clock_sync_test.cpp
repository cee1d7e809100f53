#include "server/cluster/clock_sync.hpp"

#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

using cluster::Epoch;

// Server 1, which hears from server 2, whose clock is a day ahead.
struct TwoClocks : IdleRuntime, cluster::MessageBus {
  Now now() const override { return {tick, wednesday_noon}; }
  void wake_at(Tick /*when*/) override {}
  void attach(Listener& /*listener*/) override {}
  Epoch epoch() const override { return 1; }
  const std::set<Epoch>& servers() const override { return both; }
  void send(Epoch /*to*/, std::string_view /*bytes*/) override {}
  void broadcast(std::string_view /*bytes*/) override { ++broadcasts; }

  cluster::wire::Number their_clock() const { return cluster::ClockSync::stamp(tick + ahead); }

  void hear_sample(Millis transit) {
    const auto sent_at = their_clock();
    tick += transit;
    clocks.handle(2, {sent_at});
  }

  Millis age_after(Millis transit) {
    const auto sent_at = their_clock();
    tick += transit;
    return clocks.age(2, sent_at);
  }

  Tick tick{1h};
  Millis ahead = 24h;
  int broadcasts = 0;
  std::set<Epoch> both{1, 2};
  TimerQueue timers{*this};
  cluster::ClockSync clocks{*this, timers};
};

}  // namespace

TEST_CASE_FIXTURE(TwoClocks, "a message's delay is measured against the quickest clock sample") {
  for (const Millis transit : {40ms, 2ms, 1900ms}) hear_sample(transit);
  CHECK(age_after(2ms) == 0ms);
  CHECK(age_after(1ms) == 0ms);
  CHECK(age_after(2002ms) == 2000ms);
  CHECK(age_after(1min) == cluster::ClockSync::longest_age);
}

TEST_CASE_FIXTURE(TwoClocks, "a message's delay is zero where it cannot be known") {
  CHECK(age_after(2s) == 0ms);
  hear_sample(1ms);
  CHECK(clocks.age(2, 0) == 0ms);
  clocks.departed(2);
  CHECK(age_after(2s) == 0ms);
}

TEST_CASE_FIXTURE(TwoClocks, "a server's own stamps need no clock sample") {
  CHECK(clocks.age(1, cluster::ClockSync::stamp(tick - 700ms)) == 700ms);
}

TEST_CASE_FIXTURE(TwoClocks, "the offset follows a clock that drifts") {
  hear_sample(1ms);
  ahead -= 300ms;
  for (int sample = 0; sample < 30; ++sample) hear_sample(1ms);
  CHECK(age_after(1ms) == 0ms);
}

TEST_CASE_FIXTURE(TwoClocks, "clock samples go out each second until the server is cut off") {
  clocks.publish();
  tick += 1s;
  timers.run_due();
  clocks.cut_off();
  tick += 1s;
  timers.run_due();
  CHECK(broadcasts == 2);
}

}  // namespace daeguk::test
