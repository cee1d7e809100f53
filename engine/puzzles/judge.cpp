#include "engine/puzzles/judge.hpp"

#include "engine/engine.hpp"

namespace daeguk::engine::puzzles {
namespace {

constexpr std::uint64_t judging_nodes = 150'000;

class Attempt {
 public:
  Attempt(const Puzzle& puzzle, StopSignal stop) : puzzle_(puzzle), table_(puzzle.open()), stop_(stop) {}

  std::optional<rules::Objection> try_move(const std::string& text) {
    // A refusal is not rated, so one after a wrong move would let a player test moves for nothing.
    if (judgement_.progress == Progress::failed) return std::nullopt;
    if (judgement_.progress == Progress::solved) return rules::Objection{"the puzzle is over before it"};
    const auto move = table_->check(text);
    if (!move) return move.error();
    play(*move);
    judgement_.progress = is_on_solution() ? follow_solution() : defend();
    return std::nullopt;
  }

  Judgement judgement() && { return std::move(judgement_); }

 private:
  void play(const std::string& move) {
    if (table_->play(move)) judgement_.line.push_back(move);
  }

  bool is_on_solution() const {
    return std::ranges::mismatch(judgement_.line, puzzle_.solution).in1 == judgement_.line.end();
  }

  Progress follow_solution() {
    if (judgement_.line.size() == puzzle_.solution.size()) return Progress::solved;
    play(puzzle_.solution[judgement_.line.size()]);
    return Progress::playing;
  }

  Progress defend() {
    if (table_->outcome()) return at_end();
    const auto analyser = engine_for(*puzzle_.game).analysis.new_analyser(judging_nodes);
    const auto best = [&] { return *analyser->best_line(*table_, judging_nodes, {}, stop_); };
    const PrincipalVariation defence = best();
    play(defence.moves.front());
    if (defence.score >= -max_eval) return Progress::failed;
    if (table_->outcome()) return at_end();
    // Deep in a search, a win on points may stand in for a mate that is as soon.
    const PrincipalVariation attack = best();
    const bool in_time = judgement_.line.size() + plies_to_end(attack.score) < 2 * most_tries;
    return attack.mates() && in_time ? Progress::playing : Progress::failed;
  }

  Progress at_end() const {
    const rules::Outcome outcome = *table_->outcome();
    return outcome.winner == solver_ && outcome.victory == rules::Victory::complete ? Progress::solved
                                                                                    : Progress::failed;
  }

  const Puzzle& puzzle_;
  std::unique_ptr<rules::Table> table_;
  Side solver_ = table_->to_move();
  StopSignal stop_;
  Judgement judgement_{Progress::playing, {}};
};

}  // namespace

Result<Judgement, rules::Objection> judge(const Puzzle& puzzle, std::span<const std::string> tries,
                                          StopSignal stop) {
  Attempt attempt(puzzle, stop);
  for (std::size_t made = 0; made < tries.size(); ++made) {
    if (const auto objection = attempt.try_move(tries[made]))
      return rules::Objection{"move " + std::to_string(made + 1) + ": " + objection->why};
  }
  return std::move(attempt).judgement();
}

}  // namespace daeguk::engine::puzzles
