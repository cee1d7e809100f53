// Any number of timers, behind the runtime's one.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "server/core/runtime.hpp"

namespace daeguk {

inline std::optional<Tick> earlier(std::optional<Tick> a, std::optional<Tick> b) {
  if (a && b) return std::min(*a, *b);
  return a ? a : b;
}

class Timer;

class TimerQueue {
 public:
  explicit TimerQueue(Runtime& runtime) : runtime_(runtime) {}

  Now now() const { return runtime_.now(); }
  // Fires the timers that are due, earliest first.
  void run_due();

 private:
  friend Timer;
  using Entries = std::multimap<Tick, Timer*>;

  void wake_by(Tick when);

  Runtime& runtime_;
  Entries entries_;
  std::optional<Tick> wake_at_;
};

// Fires once each time that it is set. Its callback may set it again, or destroy it.
class Timer {
 public:
  Timer(TimerQueue& queue, std::function<void()> on_due) : queue_(queue), on_due_(std::move(on_due)) {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() { cancel(); }

  // In place of any earlier setting.
  void set(Tick when);
  // The same, unless it is already set to fire by then.
  void set_by(Tick when);
  void cancel();

 private:
  friend TimerQueue;

  TimerQueue& queue_;
  std::function<void()> on_due_;
  std::optional<TimerQueue::Entries::iterator> entry_;
};

}  // namespace daeguk
