// What one connection may send, and be sent.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"

namespace daeguk::session {

inline TokenBucket request_rate(const Limits& limits) {
  return {limits.client.requests_per_second, std::chrono::seconds(1), limits.client.request_burst};
}

inline Refusal too_many_requests(const Limits& limits) {
  return {Code::rate_limited,
          "a connection may send " + std::to_string(limits.client.requests_per_second) +
              " requests a second, in bursts of " + std::to_string(limits.client.request_burst),
          "requests-per-second"};
}

// Catching up fills only this much of what a connection may leave unread, which leaves the rest for its live
// matches, and keeps each turn that it takes on the I/O thread short.
inline std::size_t catch_up_allowance(const Limits& limits) { return limits.max_unsent_bytes / 16; }

}  // namespace daeguk::session
