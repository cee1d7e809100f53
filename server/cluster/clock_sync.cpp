#include "server/cluster/clock_sync.hpp"

#include <algorithm>

namespace daeguk::cluster {
namespace {

constexpr Millis sample_interval = std::chrono::seconds(1);
// They span more than any stall that a lease survives, and too little for two clocks to drift apart.
constexpr std::size_t samples_kept = 30;

}  // namespace

Millis ClockSync::age(Epoch server, wire::Number stamp) const {
  const auto samples = offsets_.find(server);
  const bool own = server == bus_.epoch();
  if (stamp == 0 || (!own && samples == offsets_.end())) return {};
  const wire::Number offset = own ? 0 : std::ranges::min(samples->second);
  return std::clamp(Millis(now() - offset - stamp), Millis{}, longest_age);
}

void ClockSync::publish() {
  bus_.broadcast(wire::encode(wire::ClockSample{now()}));
  timer_.set(timers_.now().tick + sample_interval);
}

void ClockSync::handle(Epoch from, const wire::ClockSample& message) {
  std::deque<wire::Number>& samples = offsets_[from];
  samples.push_back(now() - message.sent_at);
  if (samples.size() > samples_kept) samples.pop_front();
}

void ClockSync::cut_off() {
  timer_.cancel();
  offsets_.clear();
}

}  // namespace daeguk::cluster
