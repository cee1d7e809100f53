#include "server/analysis/search_limiter.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::analysis {
namespace {

// A stopped search gives back its budget with no word, so those who wait must look.
constexpr Millis retry_interval{50};

Refusal overloaded() {
  return {Code::busy, "too many searches are waiting for the AI; try again soon", "max-searches-waiting"};
}

}  // namespace

std::size_t cost::of_move(const engine::Level& level) {
  constexpr std::uint64_t full_nodes = 40'000'000;  // About ten seconds.
  if (!level.strength.nodes) return full;
  return std::clamp<std::size_t>(*level.strength.nodes / (full_nodes / full), least, full);
}

std::optional<Refusal> SearchLimiter::refuse(const Job& job) const {
  if (places_.held(job.client) >= most_waiting_per_address) return over_budget();
  return searcher_.overloaded(job) ? std::optional(overloaded()) : std::nullopt;
}

void SearchLimiter::submit(Job job, std::size_t cost, Done<Answer> done) {
  const Tick now = timers_.now().tick;
  if (job.client == key_client) cost /= key_search_share;
  Waiting search{std::move(job), cost, std::move(done), now + longest_wait};
  if (try_start(search)) return;
  search.place = places_.take(search.job.client);
  waiting_.push_back(std::move(search));
  retry_timer_.set_by(now + retry_interval);
}

std::optional<Refusal> SearchLimiter::refuse_if_overloaded(const engine::Level& level) const {
  const Job turn{.level = &level, .purpose = Purpose::turn};
  return searcher_.overloaded(turn) ? std::optional(overloaded()) : std::nullopt;
}

bool SearchLimiter::try_start(Waiting& search) {
  Quota::Ticket ticket = budget_.take(search.job.client, search.cost);
  if (!ticket) return false;
  searcher_.submit(std::move(search.job), [ticket = std::move(ticket), done = std::move(search.done)](
                                              Answer answer) { done(std::move(answer)); });
  return true;
}

void SearchLimiter::retry() {
  const Tick now = timers_.now().tick;
  for (auto search = waiting_.begin(); search != waiting_.end();) {
    const bool left = search->job.stop.stop_requested() || try_start(*search);
    if (!left && now < search->refuse_at) {
      ++search;
      continue;
    }
    if (!left) search->done(over_budget());
    search = waiting_.erase(search);
  }
  if (!waiting_.empty()) retry_timer_.set(now + retry_interval);
}

Refusal SearchLimiter::over_budget() const {
  return {Code::rate_limited,
          "an address may have the work of " + std::to_string(limits_.client.searches_per_address) +
              " master searches under way",
          "searches-per-address"};
}

}  // namespace daeguk::analysis
