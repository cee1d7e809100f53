// Time, and the operator, as the hub sees them.
#pragma once

#include <string>

#include "server/core/time.hpp"

namespace daeguk::hub {

class Runtime {
 public:
  virtual ~Runtime() = default;
  virtual Now now() const = 0;
  // Asks for one call of `Gateway::on_time`, no sooner than `when`, in place of any asked for before.
  virtual void wake_at(Tick when) = 0;
  // Tells the operator of a fault.
  virtual void report(const std::string& fault) = 0;
};

}  // namespace daeguk::hub
