#include "tests/sim/environment/scheduler.hpp"

#include <algorithm>
#include <iomanip>
#include <tuple>
#include <utility>

namespace daeguk::sim {

void Timeline::set_wall_error(Millis error) {
  wall_peak_ = wall_peak();
  wall_error_ = error;
  note("the wall clock jumps to ", to_text(now().utc));
}

void Timeline::at(Tick when, std::function<void()> step) {
  steps_.push_back({std::max(when, tick_), luck.next(), std::move(step)});
  std::ranges::push_heap(steps_, later);
}

bool Timeline::step(Tick until) {
  if (steps_.empty() || steps_.front().when > until) {
    tick_ = until;
    return false;
  }
  std::ranges::pop_heap(steps_, later);
  const Step next = std::move(steps_.back());
  steps_.pop_back();
  tick_ = next.when;
  next.run();
  return true;
}

void Timeline::absorb(std::string_view bytes) {
  digest_ = Random(digest_ + std::hash<std::string_view>{}(bytes) + tick_.time_since_epoch().count()).next();
}

bool Timeline::later(const Step& a, const Step& b) {
  return std::tie(a.when, a.lot) > std::tie(b.when, b.lot);
}

void Timeline::write(const std::string& line) const {
  *trace_ << std::setw(7) << (tick_ - first_tick).count() << ' ' << line << '\n' << std::flush;
}

}  // namespace daeguk::sim
