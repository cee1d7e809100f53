// Time management: how much of its clock a move may take.
#pragma once

#include <optional>

#include "server/app/uci/parse.hpp"

namespace daeguk::app::uci {

struct TimeLimits {
  milliseconds optimum;  // The soft limit: no new iteration is started after this.
  milliseconds maximum;  // The hard limit: the search is stopped at this.

  bool operator==(const TimeLimits&) const = default;
};

// None if `go` sets no time. A move that is `forced` takes nothing from a clock.
std::optional<TimeLimits> allocate_time(const Go& go, Side mover, milliseconds overhead, bool forced);

}  // namespace daeguk::app::uci
