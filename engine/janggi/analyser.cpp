#include "engine/janggi/analyser.hpp"

#include <array>

#include "engine/janggi/explain.hpp"
#include "engine/janggi/search/root.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::janggi {
namespace {

class JanggiAnalyser final : public Analyser {
 public:
  explicit JanggiAnalyser(std::uint64_t nodes)
      : tt_(TranspositionTable<Move>::for_strength({.nodes = nodes})) {}

  std::optional<PrincipalVariation> best_line(const rules::Table& table, std::uint64_t nodes,
                                              std::span<const std::string> excluded,
                                              StopSignal stop) override {
    const Game& game = rules::game_of<Game>(table);
    Random random(0);
    auto root_moves = make_root_moves<Move>(moves_except<Move>(game.legal_moves(), excluded), {}, random);
    if (root_moves.empty()) return std::nullopt;

    SearchLimits limits({.nodes = nodes}, stop);
    Search search(game, {}, config_, tt_, thread_data_, limits);
    Root root(search, limits);
    std::vector<Move> pv;
    const auto keep_pv = [&](Move move) {
      pv = {move};
      std::ranges::copy(search.pv_after_root_move(), std::back_inserter(pv));
    };
    // Reductions may hide a sooner mate for a while, so the depth goes well past one that is known.
    for (int depth = 1; depth <= Strength{}.depth && !limits.reached(); ++depth) {
      search_root(root, std::span(root_moves), depth, limits, keep_pv);
      if (root_moves.front().is_solved_at((depth + 1) / 2)) break;
    }
    const RootMove<Move>& best = root_moves.front();
    if (pv.empty() || pv.front() != best.move) pv = {best.move};
    return principal_variation(best.depth > 0 ? best.score : 0, best.depth, pv);
  }

 private:
  SearchConfig config_ = config_for({});
  TranspositionTable<Move> tt_;
  ThreadData thread_data_{config_.features};
};

Score material_lead(const Position& position, Side side) {
  return 100 * (position.points(side) - position.points(other(side)));
}

std::string_view puzzle_theme(const rules::Table& start, std::span<const std::string> solution, bool mates) {
  constexpr std::array<std::string_view, 4> mate_themes{"mate-in-1", "mate-in-2", "mate-in-3", "long-mate"};
  if (mates) return mate_themes[std::min(solution.size() / 2, mate_themes.size() - 1)];
  if (solution.size() == 1) return "hanging-piece";

  Game game = rules::game_of<Game>(start);
  const Side solver = game.to_move();
  const auto explanation = explain_good_move(game, *game.read_move(solution.front()));
  if (explanation && explanation->kind == Explanation::Kind::forks) return "fork";
  const Score at_start = material_lead(game.position(), solver);
  for (const std::string& move : solution) {
    game.play(*game.read_move(move));
    if (material_lead(game.position(), solver) < at_start) return "sacrifice";
  }
  return "combination";
}

}  // namespace

std::unique_ptr<Analyser> new_analyser(std::uint64_t nodes) {
  return std::make_unique<JanggiAnalyser>(nodes);
}

constinit const PuzzleTraits puzzle_traits{
    .mate_reason = "checkmate",
    .winning = 350,
    .obvious_plies = 1,
    .most_moves = 7,
    .material =
        [](const rules::Table& table) {
          return material_lead(rules::game_of<Game>(table).position(), table.to_move());
        },
    .theme = puzzle_theme,
};

}  // namespace daeguk::engine::janggi
