#include "server/session/rtt_meter.hpp"

#include "server/core/lag.hpp"

namespace daeguk::session {

bool RttMeter::ping_due(Tick now) const {
  return !nonce_ && (!rtt_ || lag() > Millis{} || now >= pinged_at_ + lag::ping_interval);
}

std::string RttMeter::start_ping(std::uint64_t nonce, Tick now) {
  nonce_ = nonce;
  pinged_at_ = now;
  return std::to_string(nonce);
}

void RttMeter::on_pong(std::string_view payload, Tick now) {
  if (!nonce_ || payload != std::to_string(*nonce_)) return;
  nonce_.reset();
  record(now - pinged_at_);
}

Millis RttMeter::lag() const { return rtt_ && *rtt_ >= lag::negligible ? *rtt_ : Millis{}; }

}  // namespace daeguk::session
