// Admission control for the searches that nobody is owed: hints, HTTP moves and analysis. An address has a
// budget of work under way, and what does not fit waits briefly for room. Turns in matches do not come here.
#pragma once

#include <cstddef>
#include <list>
#include <optional>

#include "server/analysis/searcher.hpp"
#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"
#include "server/core/timer_queue.hpp"

namespace daeguk::analysis {

// In hundredths of the dearest search, which is the unit of `searches-per-address`.
namespace cost {
inline constexpr std::size_t full = 100;
inline constexpr std::size_t review_part = 25;
// By default one address then has fewer jobs in the pool than would overload it for everyone.
inline constexpr std::size_t least = 10;
inline constexpr std::size_t hint = least;  // It thinks for less when many wait.

std::size_t of_move(const engine::Level& level);
}  // namespace cost

class SearchLimiter {
 public:
  static constexpr Millis longest_wait = std::chrono::seconds(3);
  static constexpr std::size_t most_waiting_per_address = 64;

  SearchLimiter(Searcher& searcher, TimerQueue& timers, const Limits& limits)
      : searcher_(searcher), timers_(timers), limits_(limits) {}

  // To be asked before any work is spent on a job. Only its purpose, level and client are read.
  std::optional<Refusal> refuse(const Job& job) const;
  // For a job that was not refused. `done` runs later, once, or never if the job was stopped first.
  void submit(Job job, std::size_t cost, Done<Answer> done);

  // For a new match, whose turns would add to the queue.
  std::optional<Refusal> refuse_if_overloaded(const engine::Level& level) const;

 private:
  struct Waiting {
    Job job;
    std::size_t cost;
    Done<Answer> done;
    Tick refuse_at;
    Quota::Ticket place;
  };

  bool try_start(Waiting& search);
  void retry();
  Refusal over_budget() const;

  Searcher& searcher_;
  TimerQueue& timers_;
  const Limits& limits_;
  Quota budget_{limits_.client.searches_per_address * cost::full};
  Quota places_{most_waiting_per_address};
  std::list<Waiting> waiting_;
  Timer retry_timer_{timers_, [this] { retry(); }};
};

}  // namespace daeguk::analysis
