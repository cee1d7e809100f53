// The discrete-event scheduler: one seed's virtual time, random numbers and trace. Everything that happens in
// a simulation is one of its steps.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/time.hpp"
#include "shared-rules/random.hpp"
#include "tests/sim/require.hpp"

namespace daeguk::sim {

using namespace std::chrono_literals;

class Scheduler {
 public:
  // Ten seconds before a day, a week and a month all end in Seoul.
  static constexpr Utc start_time = std::chrono::sys_days(std::chrono::year(2026) / 5 / 31) + 15h - 10s;

  Scheduler(std::uint64_t seed, std::ostream* trace) : random(seed), trace_(trace) {}

  Tick tick() const { return tick_; }
  Now now() const { return {tick_, start_time + (tick_ - first_tick) + clock_skew_}; }
  // Sets the wall clock this far from the true time.
  void set_clock_skew(Millis skew);
  // The latest time that the wall clock has shown.
  Utc max_wall_time() const { return std::max(max_wall_time_, now().utc); }
  // Whether it has jumped by over half a day, either way.
  bool has_jumped_far() const { return has_jumped_far_; }

  // Steps that are due in the same instant run in an order that the seed decides.
  void at(Tick when, std::function<void()> step);
  void after(Millis delay, std::function<void()> step) { at(tick_ + delay, std::move(step)); }
  // Runs the next step, or moves on to `until` and returns false if none is due by then.
  bool step(Tick until);

  // At most `max`, in tenths of it, so that steps often coincide.
  Millis random_delay(Millis max) { return max * random.between(0, 10) / 10; }

  template <class... Parts>
  void trace(const Parts&... parts) {
    if (trace_ != nullptr) write_trace(concat(parts...));
  }

  // The determinism check compares the digests of two runs of one seed.
  void add_to_digest(std::string_view bytes);
  std::uint64_t digest() const { return digest_; }

  Random random;

 private:
  static constexpr Tick first_tick{1h};

  struct Step {
    Tick when;
    std::uint64_t tiebreak;
    std::function<void()> run;
  };

  static bool runs_later(const Step& a, const Step& b);
  void write_trace(const std::string& line) const;

  std::ostream* trace_;
  Tick tick_ = first_tick;
  Millis clock_skew_{};
  Utc max_wall_time_;
  bool has_jumped_far_ = false;
  std::vector<Step> steps_;  // A heap.
  std::uint64_t digest_ = 0;
};

}  // namespace daeguk::sim
