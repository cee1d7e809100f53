#include "tests/sim/environment/sim_process.hpp"

#include <utility>

namespace daeguk::sim {

void SimProcess::run(std::function<void()> step) { stalled_ ? held_.push_back(std::move(step)) : step(); }

void SimProcess::after(Millis delay, std::function<void()> step) {
  scheduler_.after(delay, [this, incarnation = incarnation_, step = std::move(step)] {
    if (incarnation == incarnation_) run(step);
  });
}

void SimProcess::post(std::function<void()> step) {
  ++posted_;
  after({}, [this, step = std::move(step)] {
    --posted_;
    step();
  });
}

void SimProcess::kill() {
  ++incarnation_;
  posted_ = 0;
  stalled_ = false;
  stalled_for_ = {};
  held_.clear();
}

void SimProcess::stall(Millis time) {
  if (std::exchange(stalled_, true)) return;
  scheduler_.after(time, [this, time, incarnation = incarnation_] {
    if (incarnation != incarnation_) return;
    stalled_ = false;
    stalled_for_ += time;
    for (const auto& step : std::exchange(held_, {})) step();
  });
}

}  // namespace daeguk::sim
