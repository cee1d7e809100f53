// The searches that belong to no match: a move for a position, a review of a game, a mate problem, and an
// attempt at a puzzle.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/puzzles/judge.hpp"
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

struct FoundMove {
  std::string move;
  const rules::GameType* game;
  std::shared_ptr<const rules::Table> after;
  std::vector<engine::Candidate> candidates;
};

// Each call answers once, and with a refusal perhaps at once.
class AnalysisService {
 public:
  AnalysisService(SearchLimiter& limiter, const protocol::Defaults& defaults, const identity::Random& random)
      : limiter_(limiter), defaults_(defaults), random_(random) {}

  void find_move(const Requester& requester, const protocol::AiMove& request, Done<FoundMove> done);
  // `line` is called on a worker, since it may have any number of moves to replay.
  using Line = std::function<Expected<engine::GameLine>()>;
  void review(const Requester& requester, const rules::GameType& game, Line line, std::size_t from,
              const Done<ReviewPart>& done);
  void solve(const Requester& requester, const protocol::Solve& request,
             const Done<engine::MateSolution>& done);
  void judge(const Requester& requester, engine::puzzles::Puzzle puzzle, std::vector<std::string> tries,
             const Done<engine::puzzles::Judgement>& done);

 private:
  Expected<Job> job_for(const Requester& requester, const protocol::AiMove& request) const;
  // Runs `work` on a worker at the lowest priority, and hands its result to `done` on this thread.
  template <class T, class Work>
  void analyse(const Requester& requester, std::size_t cost, Work work, const Done<T>& done);
  void submit(Job job, const Requester& requester, std::size_t cost, Done<Answer> done);

  SearchLimiter& limiter_;
  const protocol::Defaults& defaults_;
  const identity::Random& random_;
};

}  // namespace daeguk::analysis
