#include "tests/sim/environment/scheduler.hpp"

#include <algorithm>
#include <iomanip>
#include <tuple>
#include <utility>

namespace daeguk::sim {

void Scheduler::set_clock_skew(Millis skew) {
  max_wall_time_ = max_wall_time();
  has_jumped_far_ |= std::chrono::abs(skew - clock_skew_) > std::chrono::hours(12);
  clock_skew_ = skew;
  trace("the wall clock jumps to ", to_text(now().utc));
}

void Scheduler::at(Tick when, std::function<void()> step) {
  steps_.push_back({std::max(when, tick_), random.next(), std::move(step)});
  std::ranges::push_heap(steps_, runs_later);
}

bool Scheduler::step(Tick until) {
  if (steps_.empty() || steps_.front().when > until) {
    tick_ = until;
    return false;
  }
  std::ranges::pop_heap(steps_, runs_later);
  const Step next = std::move(steps_.back());
  steps_.pop_back();
  tick_ = next.when;
  next.run();
  return true;
}

void Scheduler::add_to_digest(std::string_view bytes) {
  digest_ = Random(digest_ + std::hash<std::string_view>{}(bytes) + tick_.time_since_epoch().count()).next();
}

bool Scheduler::runs_later(const Step& a, const Step& b) {
  return std::tie(a.when, a.tiebreak) > std::tie(b.when, b.tiebreak);
}

void Scheduler::write_trace(const std::string& line) const {
  *trace_ << std::setw(7) << (tick_ - first_tick).count() << ' ' << line << '\n' << std::flush;
}

}  // namespace daeguk::sim
