// Time management: how much of its clock a move may take.
#pragma once

#include <optional>
#include <string>

#include "engine/search/score.hpp"
#include "server/app/uci/parse.hpp"

namespace daeguk::app::uci {

struct TimeLimits {
  milliseconds optimum;  // The soft limit: no new iteration is started after this.
  milliseconds maximum;  // The hard limit: the search is stopped at this.

  bool operator==(const TimeLimits&) const = default;
};

// None if `go` sets no time. A move that is `forced` takes nothing from a clock.
std::optional<TimeLimits> allocate_time(const Go& go, Side mover, milliseconds overhead, bool forced);

// Spends a clock where it counts: less on a move that has stood for many iterations, and more on one that
// has just changed or whose score is falling.
class Stability {
 public:
  void add_iteration(const std::string& best_move, engine::Score score);
  milliseconds optimum_within(const TimeLimits& limits) const;

 private:
  std::string best_move_;
  int iterations_kept_ = 0;
  engine::Score score_ = 0;
  engine::Score fall_ = 0;
};

}  // namespace daeguk::app::uci
