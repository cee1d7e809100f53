// The searches that belong to no match: a move for a position, a review of a game, and a mate problem.
#pragma once

#include <cstddef>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/review.hpp"
#include "protocol/ai_requests.hpp"
#include "protocol/resolve_terms.hpp"
#include "server/analysis/search_limiter.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::analysis {

struct Requester {
  std::string address;
  std::stop_token cancelled;  // Stopped on the I/O thread, it ends the search with a refusal.
};

// A review comes in parts, so that no request holds a worker for long and a page can show progress.
struct ReviewPart {
  static constexpr std::size_t positions = 8;

  engine::GameLine line;
  std::size_t from = 0;
  std::vector<engine::ReviewedPly> plies;
};

// Each call answers once. A refusal reaches `done` at once, unless it is a cancellation.
class AnalysisService {
 public:
  AnalysisService(Searcher& searcher, SearchLimiter& limiter, const protocol::Defaults& defaults,
                  const identity::Random& random)
      : searcher_(searcher), limiter_(limiter), defaults_(defaults), random_(random) {}

  void find_move(const Requester& requester, const protocol::AiMove& request, Done<std::string> done);
  void review(const Requester& requester, engine::GameLine line, std::size_t from,
              const Done<ReviewPart>& done);
  void solve(const Requester& requester, const protocol::Solve& request,
             const Done<engine::MateSolution>& done);

 private:
  Expected<Job> job_for(const protocol::AiMove& request) const;
  // Runs `work` on a worker at the lowest priority, and hands its result to `done` on this thread.
  template <class T, class Work>
  void analyse(const Requester& requester, Work work, const Done<T>& done);
  void submit(Job job, const Requester& requester, Quota::Ticket ticket, Done<Answer> done);

  Searcher& searcher_;
  SearchLimiter& limiter_;
  const protocol::Defaults& defaults_;
  const identity::Random& random_;
};

}  // namespace daeguk::analysis
