// Searches that nobody is owed: hints, HTTP moves and analysis. It rations them, so that turns in matches
// come first.
#pragma once

#include <stop_token>
#include <string>

#include "protocol/ai_requests.hpp"
#include "server/core/quota.hpp"
#include "server/hub/catalogue.hpp"
#include "server/hub/ports.hpp"

namespace daeguk::hub {

// Whoever wants a search outside a match.
struct Asker {
  std::string address;
  std::stop_token gives_up;  // Stopped on the hub's thread, it ends the search with a refusal.
};

class Advisor {
 public:
  explicit Advisor(const Ports& ports) : ports_(ports), searches_(ports.limits.client.searches_per_address) {}

  // Leave for one search, to be kept until it ends.
  Or<Quota::Ticket> admit(const std::string& address, const engine::Level& level);
  std::optional<Refusal> refuse_if_overloaded(const engine::Level& level) const;

  // POST /api/ai/move. A refusal reaches `done` at once.
  void find_move(const Asker& asker, const protocol::AiMove& request, const Defaults& defaults,
                 Done<std::string> done);

  // Unless it is refused, runs `work` on the pool at the lowest priority, and then `done` on this thread.
  std::optional<Refusal> analyse(const Asker& asker, std::function<void(const std::stop_token&)> work,
                                 Done<analysis::Answer> done);

 private:
  Or<Quota::Ticket> ticket_for(const std::string& address);
  void submit(analysis::Job job, const Asker& asker, Quota::Ticket ticket, Done<analysis::Answer> done);
  Or<analysis::Job> job_for(const protocol::AiMove& request, const Defaults& defaults) const;

  const Ports& ports_;
  Quota searches_;
};

}  // namespace daeguk::hub
