#include "server/core/timer_queue.hpp"

#include <memory>

#include "server/core/callback_guard.hpp"
#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

struct ManualRuntime : IdleRuntime {
  Now now() const override { return {tick, wednesday_noon}; }
  void wake_at(Tick when) override { wake_ups.push_back(when); }

  void run_at(Millis time) {
    tick = Tick(time);
    timers.run_due();
  }

  Tick tick;
  std::vector<Tick> wake_ups;
  TimerQueue timers{*this};
  std::string fired;
};

}  // namespace

TEST_CASE_FIXTURE(ManualRuntime, "timers fire once, earliest first, and not before their time") {
  Timer a(timers, [&] { fired += 'a'; });
  Timer b(timers, [&] { fired += 'b'; });
  Timer c(timers, [&] { fired += 'c'; });
  a.set(Tick(20ms));
  b.set(Tick(10ms));
  c.set(Tick(30ms));
  run_at(29ms);
  CHECK(fired == "ba");
  CHECK(wake_ups.back() == Tick(30ms));
  run_at(99ms);
  CHECK(fired == "bac");
}

TEST_CASE_FIXTURE(ManualRuntime,
                  "a timer that is put off asks for no new wake-up, and `set_by` never puts off") {
  Timer timer(timers, [&] { fired += 'x'; });
  timer.set(Tick(10ms));
  timer.set(Tick(20ms));
  timer.set_by(Tick(30ms));
  CHECK(wake_ups.size() == 1);
  run_at(10ms);
  CHECK(fired.empty());
  CHECK(wake_ups.back() == Tick(20ms));
  timer.set_by(Tick(15ms));
  CHECK(wake_ups.back() == Tick(15ms));
}

TEST_CASE_FIXTURE(ManualRuntime, "a timer's callback may destroy it, and another that is due") {
  std::unique_ptr<Timer> first;
  auto second = std::make_unique<Timer>(timers, [&] { fired += "second"; });
  first = std::make_unique<Timer>(timers, [&] {
    first.reset();
    second.reset();
    fired += "first";
  });
  first->set(Tick(1ms));
  second->set(Tick(1ms));
  run_at(1ms);
  CHECK(fired == "first");
}

TEST_CASE("a guarded callback is dropped once its guard has gone") {
  int sum = 0;
  auto guard = std::make_unique<CallbackGuard>();
  const auto add = guard->wrap([&](int amount) { sum += amount; });
  add(1);
  guard.reset();
  add(2);
  CHECK(sum == 1);
}

}  // namespace daeguk::test
