// The clock, the I/O thread's one timer, and the operator's log, so that a test can stand in for all three.
#pragma once

#include <string>

#include "server/core/time.hpp"

namespace daeguk {

class Runtime {
 public:
  virtual ~Runtime() = default;
  virtual Now now() const = 0;
  // Asks for one call of `Gateway::run_timers`, no sooner than `when`, in place of any asked for before.
  virtual void wake_at(Tick when) = 0;
  // Tells the operator of a fault.
  virtual void report(const std::string& fault) = 0;
};

}  // namespace daeguk
