// Admission control for the searches that nobody is owed: hints, HTTP moves and analysis. Turns in matches
// come first, and are never refused.
#pragma once

#include <optional>
#include <string>

#include "server/analysis/searcher.hpp"
#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"

namespace daeguk::analysis {

class SearchLimiter {
 public:
  SearchLimiter(const Searcher& searcher, const Limits& limits)
      : searcher_(searcher), limits_(limits), per_address_(limits.client.searches_per_address) {}

  // Each gives a ticket for one search, to be kept until it ends.
  Expected<Quota::Ticket> admit(const std::string& address, const engine::Level& level);
  Expected<Quota::Ticket> admit_analysis(const std::string& address);

  // For a new match, whose turns would add to the queue.
  std::optional<Refusal> refuse_if_overloaded(const engine::Level& level) const;

 private:
  Expected<Quota::Ticket> admit_unless(bool is_overloaded, const std::string& address);

  const Searcher& searcher_;
  const Limits& limits_;
  Quota per_address_;
};

}  // namespace daeguk::analysis
