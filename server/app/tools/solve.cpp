#include "server/app/tools/solve.hpp"

#include <ostream>

#include "engine/engine.hpp"
#include "server/app/tools/game_arguments.hpp"

namespace daeguk::app {

int run_solve(const SolveOptions& options, std::ostream& out) {
  const rules::GameType& game = game_named(options.game);
  const auto solve = engine::engine_for(game).analysis.solve;
  if (solve == nullptr) throw std::invalid_argument(options.game + " has no mate solver");
  if (options.problem.within < 1 || options.problem.within > engine::MateProblem::longest) {
    throw std::invalid_argument("--within must be from 1 to " + std::to_string(engine::MateProblem::longest));
  }
  const auto table = open_table(game, {.rules = options.rules, .position = options.position});
  if (const auto outcome = table->outcome()) {
    throw std::invalid_argument("the game is already over: " + std::string(outcome->reason));
  }

  const engine::MateSolution solution = solve(*table, options.problem, {});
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

}  // namespace daeguk::app
