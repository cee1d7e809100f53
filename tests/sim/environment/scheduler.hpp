// One seed's time, luck and trace. All that happens in a simulation is a step on this line.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/time.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::sim {

using namespace std::chrono_literals;

// A broken promise. It is no std::exception, so that no handler in the server can swallow it.
struct Violation {
  std::string what;
};

template <class... Parts>
std::string joined(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

template <class... Parts>
void require(bool holds, const Parts&... otherwise) {
  if (!holds) throw Violation{joined(otherwise...)};
}

class Timeline {
 public:
  // Ten seconds before a day, a week and a month all end in Seoul.
  static constexpr Utc opening = std::chrono::sys_days(std::chrono::year(2026) / 5 / 31) + 15h - 10s;

  Timeline(std::uint64_t seed, std::ostream* trace) : luck(seed), trace_(trace) {}

  Tick tick() const { return tick_; }
  Now now() const { return {tick_, opening + (tick_ - first_tick) + wall_error_}; }
  // Sets the wall clock this far from the true time.
  void set_wall_error(Millis error);
  // The latest time that the wall clock has shown.
  Utc wall_peak() const { return std::max(wall_peak_, now().utc); }

  // Steps that are due in the same instant run in an order that the seed decides.
  void at(Tick when, std::function<void()> step);
  void after(Millis delay, std::function<void()> step) { at(tick_ + delay, std::move(step)); }
  // Runs the next step, or moves on to `until` and returns false if none is due by then.
  bool step(Tick until);

  // A delay of at most `most`, in tenths of it, so that things often coincide.
  Millis up_to(Millis most) { return most * luck.between(0, 10) / 10; }

  template <class... Parts>
  void note(const Parts&... parts) {
    if (trace_ != nullptr) write(joined(parts...));
  }

  // Adds to a digest of the run, by which two runs of one seed are compared.
  void absorb(std::string_view bytes);
  std::uint64_t digest() const { return digest_; }

  Random luck;

 private:
  static constexpr Tick first_tick{1h};

  struct Step {
    Tick when;
    std::uint64_t lot;
    std::function<void()> run;
  };

  static bool later(const Step& a, const Step& b);
  void write(const std::string& line) const;

  std::ostream* trace_;
  Tick tick_ = first_tick;
  Millis wall_error_{};
  Utc wall_peak_;
  std::vector<Step> steps_;  // A heap.
  std::uint64_t digest_ = 0;
};

}  // namespace daeguk::sim
