// The I/O thread's clock, timer and scheduler, and the operator's log, so that a test can stand in for them.
#pragma once

#include <functional>
#include <string>

#include "server/core/time.hpp"

namespace daeguk {

class Runtime {
 public:
  virtual ~Runtime() = default;
  virtual Now now() const = 0;
  // Asks for one call of `Gateway::run_timers`, no sooner than `when`, in place of any asked for before.
  virtual void wake_at(Tick when) = 0;
  // Whether the handler under way has had its time slice. Work of any length asks between its steps.
  virtual bool should_yield() = 0;
  // Runs `work` later, in turn with other clients'.
  virtual void defer(const std::string& client, std::function<void()> work) = 0;
  // How long the thread has been stalled in all. It never falls.
  virtual Millis stalled_for() const = 0;
  // Tells the operator of a fault.
  virtual void report(const std::string& fault) = 0;
};

}  // namespace daeguk
