// The solver for mate problems (박보), on the same rules that judge a match.
#pragma once

#include <stop_token>

#include "server/ai/analysis.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::ai::janggi {

// Only checkmate solves a problem. Any other ending is an escape, whoever leads on points, so the defence may
// use bikjang and passes as far as the rule set lets it.
Solution solve(const daeguk::janggi::Game& game, const Problem& problem, std::stop_token stop);

}  // namespace daeguk::ai::janggi
