#include "server/core/timer_queue.hpp"

namespace daeguk {

void TimerQueue::run_due() {
  const Tick now = runtime_.now().tick;
  while (!entries_.empty() && entries_.begin()->first <= now) {
    Timer& timer = *entries_.begin()->second;
    timer.cancel();
    const auto on_due = timer.on_due_;  // A copy, since it may destroy the timer.
    on_due();
  }
  wake_at_.reset();
  if (!entries_.empty()) wake_by(entries_.begin()->first);
}

// Most moves push a deadline later, and then the runtime is left to wake early and find nothing.
void TimerQueue::wake_by(Tick when) {
  if (wake_at_ && *wake_at_ <= when) return;
  wake_at_ = when;
  runtime_.wake_at(when);
}

void Timer::set(Tick when) {
  cancel();
  entry_ = queue_.entries_.emplace(when, this);
  queue_.wake_by(when);
}

void Timer::set_by(Tick when) {
  if (!entry_ || (*entry_)->first > when) set(when);
}

void Timer::cancel() {
  if (entry_) queue_.entries_.erase(*std::exchange(entry_, std::nullopt));
}

}  // namespace daeguk
