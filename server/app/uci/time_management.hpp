// How much of its clock a move may take.
#pragma once

#include <optional>

#include "server/app/uci/parse.hpp"

namespace daeguk::app::uci {

struct TimePlan {
  milliseconds enough;  // No new depth is started after this,
  milliseconds most;    // and the search is cut off at this.

  bool operator==(const TimePlan&) const = default;
};

// None if `go` sets no time. A move that is `forced` takes nothing from a clock.
std::optional<TimePlan> plan_time(const Go& go, Side mover, milliseconds overhead, bool forced);

}  // namespace daeguk::app::uci
