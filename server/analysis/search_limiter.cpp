#include "server/analysis/search_limiter.hpp"

namespace daeguk::analysis {
namespace {

Refusal overloaded() {
  return {Code::busy, "too many searches are waiting for the AI; try again soon", "max-searches-waiting"};
}

}  // namespace

Expected<Quota::Ticket> SearchLimiter::admit(const std::string& address, const engine::Level& level) {
  return admit_unless(searcher_.overloaded(level), address);
}

Expected<Quota::Ticket> SearchLimiter::admit_analysis(const std::string& address) {
  return admit_unless(searcher_.overloaded_with_analysis(), address);
}

std::optional<Refusal> SearchLimiter::refuse_if_overloaded(const engine::Level& level) const {
  return searcher_.overloaded(level) ? std::optional(overloaded()) : std::nullopt;
}

Expected<Quota::Ticket> SearchLimiter::admit_unless(bool is_overloaded, const std::string& address) {
  Quota::Ticket ticket = per_address_.take(address);
  if (!ticket) {
    return Refusal{Code::rate_limited,
                   "an address may have " + std::to_string(limits_.client.searches_per_address) +
                       " hints and searches waiting",
                   "searches-per-address"};
  }
  if (is_overloaded) return overloaded();
  return ticket;
}

}  // namespace daeguk::analysis
