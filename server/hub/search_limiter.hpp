// Searches that nobody is owed: hints, HTTP moves and analysis. It rations them, so that turns in matches
// come first.
#pragma once

#include <stop_token>
#include <string>

#include "protocol/ai_requests.hpp"
#include "protocol/resolve.hpp"
#include "server/core/quota.hpp"
#include "server/gateway/ports.hpp"

namespace daeguk::hub {

// Whoever wants a search outside a match.
struct Requester {
  std::string address;
  std::stop_token cancelled;  // Stopped on the hub's thread, it ends the search with a refusal.
};

class SearchLimiter {
 public:
  explicit SearchLimiter(const Ports& ports)
      : ports_(ports), searches_(ports.limits.client.searches_per_address) {}

  // Leave for one search, to be kept until it ends.
  Expected<Quota::Ticket> admit(const std::string& address, const engine::Level& level);
  std::optional<Refusal> refuse_if_overloaded(const engine::Level& level) const;

  // POST /api/ai/move. A refusal reaches `done` at once.
  void find_move(const Requester& requester, const protocol::AiMove& request, const Defaults& defaults,
                 Done<std::string> done);

  // Unless it is refused, runs `work` on the pool at the lowest priority, and then `done` on this thread.
  std::optional<Refusal> analyse(const Requester& requester, std::function<void(const std::stop_token&)> work,
                                 Done<analysis::Answer> done);

 private:
  Expected<Quota::Ticket> ticket_for(const std::string& address);
  void submit(analysis::Job job, const Requester& requester, Quota::Ticket ticket,
              Done<analysis::Answer> done);
  Expected<analysis::Job> job_for(const protocol::AiMove& request, const Defaults& defaults) const;

  const Ports& ports_;
  Quota searches_;
};

}  // namespace daeguk::hub
