#include "server/cli/solve.hpp"

#include <ostream>

#include "server/ai/engine.hpp"
#include "server/cli/open_game.hpp"

namespace daeguk::cli {

int run_solve(const SolveOptions& options, std::ostream& out) {
  const rules::GameType& game = game_named(options.game);
  const auto solve = ai::engine_for(game).analysis.solve;
  if (solve == nullptr) throw std::invalid_argument(options.game + " has no mate solver");
  if (options.problem.within < 1 || options.problem.within > ai::Problem::longest) {
    throw std::invalid_argument("--within must be from 1 to " + std::to_string(ai::Problem::longest));
  }
  const auto table = open_table(game, {.rules = options.rules, .position = options.position});
  if (const auto outcome = table->outcome()) {
    throw std::invalid_argument("the game is already over: " + std::string(outcome->reason));
  }

  const ai::Solution solution = solve(*table, options.problem, {});
  const bool found = !solution.line.empty();
  if (found) {
    out << "mate in " << solution.mate_in() << ':';
    for (const std::string& move : solution.line) out << ' ' << move;
    out << " (" << solution.ending << ")\n";
  } else if (solution.complete) {
    out << "no mate within " << solution.none_within << '\n';
  }
  if (!solution.complete) {
    out << "out of nodes: no mate within " << solution.none_within << ", and "
        << (found ? "a shorter one than the above" : "a longer one") << " may exist\n";
  }
  if (found) return 0;
  return solution.complete ? 2 : 3;
}

}  // namespace daeguk::cli
