#include "server/rooms/eviction.hpp"

namespace daeguk::rooms {

void Eviction::loaded(Tick now) {
  stale_ = false;
  touch(now);
}

void Eviction::evicted() {
  stale_ = false;
  pin_.reset();
}

// A finished match is no longer among its players' own, so nothing else bounds how many they keep in memory.
std::optional<Refusal> Eviction::pin(const match::Match& match, const std::string& address) {
  if (match.result() == nullptr) return std::nullopt;
  if (!pin_) pin_ = pins_.take(address);
  if (pin_) return std::nullopt;
  return Refusal{Code::rate_limited,
                 "an address may have greetings and rematches pending in " +
                     std::to_string(match.limits().client.connections_per_address) + " finished matches",
                 "connections-per-address"};
}

std::optional<Tick> Eviction::due(const match::Match& match) const {
  if (match.needs_attention()) return std::nullopt;
  if (stale_ || match.journal().empty()) return Tick{};
  return match.result() != nullptr ? keep_until_ : last_used_ + match.limits().idle_after;
}

}  // namespace daeguk::rooms
