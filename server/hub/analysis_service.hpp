// Reviews and mate problems: checks what is asked, and has the pool work it out at its lowest priority.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/review.hpp"
#include "server/hub/search_limiter.hpp"
#include "server/match/match.hpp"

namespace daeguk::hub {

// The line of a match that is over, and of a game that a client gives move by move.
Expected<engine::GameLine> line_of(const match::Match& match);
Expected<engine::GameLine> line_of(const protocol::Review::Given& given, const Defaults& defaults);

// A review comes in parts, so that no request holds a worker for long and a page can show progress.
struct ReviewPart {
  static constexpr std::size_t positions = 8;

  engine::GameLine line;
  std::size_t from = 0;
  std::vector<engine::Verdict> verdicts;
};

// A refusal reaches `done` at once.
void review(SearchLimiter& limiter, const Requester& requester, engine::GameLine line, std::size_t from,
            const Done<ReviewPart>& done);
void solve(SearchLimiter& limiter, const Requester& requester, const protocol::Solve& request,
           const Defaults& defaults, const Done<engine::Solution>& done);

}  // namespace daeguk::hub
