// The solver for mate problems (박보), on the same rules that judge a match.
#pragma once

#include "engine/analysis.hpp"
#include "engine/search/stop_signal.hpp"
#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

// The mating side plays for checkmate and never starts an ending on points. The defence may use bikjang,
// passes and perpetual check: each is an escape if the rule set gives it the game, and as good as mated if
// not.
MateSolution solve(const daeguk::janggi::Game& game, const MateProblem& problem, StopSignal stop);

}  // namespace daeguk::engine::janggi
