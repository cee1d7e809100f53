// A server's process, which can be killed or stalled. All that it does is a step of the scheduler.
#pragma once

#include <deque>
#include <functional>

#include "tests/sim/environment/scheduler.hpp"

namespace daeguk::sim {

class SimProcess {
 public:
  explicit SimProcess(Scheduler& scheduler) : scheduler_(scheduler) {}

  // At once, or in order when a stall is over.
  void run(std::function<void()> step);
  // The step is dropped if the process has been killed by then.
  void after(Millis delay, std::function<void()> step);
  // As the I/O thread's `post`.
  void post(std::function<void()> step);

  void kill();
  // As by SIGSTOP, and later SIGCONT.
  void stall(Millis time);

  bool stalled() const { return stalled_; }
  Millis stalled_for() const { return stalled_for_; }
  bool idle() const { return !stalled_ && posted_ == 0; }

 private:
  Scheduler& scheduler_;
  int incarnation_ = 0;
  int posted_ = 0;
  bool stalled_ = false;
  Millis stalled_for_{};
  std::deque<std::function<void()>> held_;
};

}  // namespace daeguk::sim
