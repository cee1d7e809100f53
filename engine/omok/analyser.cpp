#include "engine/omok/analyser.hpp"

#include "engine/omok/engine_instance.hpp"

namespace daeguk::engine::omok {
namespace {

class OmokAnalyser final : public Analyser {
 public:
  explicit OmokAnalyser(std::uint64_t nodes) : instance_({&shipped_network()}, {.nodes = nodes}) {}

  std::optional<PrincipalVariation> best_line(const rules::Table& table, std::uint64_t nodes,
                                              std::span<const std::string> excluded,
                                              StopSignal stop) override {
    PointSet points;
    for (const std::string& move : excluded) points.add(*parse_point(move));
    return instance_.best_line(rules::game_of<Game>(table), {.nodes = nodes}, points, stop);
  }

 private:
  EngineInstance instance_;
};

// A victory by continuous fours (VCF), or by threats of which some are threes (VCT).
std::string_view puzzle_theme(const rules::Table& start, std::span<const std::string> solution,
                              bool /*mates*/) {
  PatternBoard board(rules::game_of<Game>(start));
  const Side solver = board.to_move();
  bool all_fours = true;
  for (const std::string& move : solution.first(solution.size() - 1)) {
    board.play(*parse_point(move));
    if (board.to_move() != solver && board.points(solver, Threat::five).empty()) all_fours = false;
  }
  if (!all_fours) return "vct";
  if (solution.size() <= 3) return "win-in-2";
  return solution.size() == 5 ? "four-three" : "vcf";
}

}  // namespace

std::unique_ptr<Analyser> new_analyser(std::uint64_t nodes) { return std::make_unique<OmokAnalyser>(nodes); }

constinit const PuzzleTraits puzzle_traits{
    .mate_reason = "five", .winning = 300, .obvious_plies = 3, .most_moves = 8, .theme = puzzle_theme};

}  // namespace daeguk::engine::omok
