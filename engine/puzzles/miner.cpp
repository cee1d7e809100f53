#include "engine/puzzles/miner.hpp"

#include <algorithm>

namespace daeguk::engine::puzzles {
namespace {

constexpr std::size_t opening_plies = 8;
constexpr std::size_t most_other_mates = 3;
constexpr Score least_material = 300;  // A guard or an elephant.
constexpr int easiest_rating = 900;
// Most blunders just hang a piece. One in so many of those becomes a puzzle.
constexpr std::size_t easiest_kept_of = 8;

// Searches of one size, about the puzzles of one game.
class Prover {
 public:
  Prover(const rules::GameType& game, std::uint64_t nodes, StopSignal stop)
      : traits_(*engine_for(game).analysis.puzzles),
        analyser_(engine_for(game).analysis.new_analyser(nodes)),
        nodes_(nodes),
        stop_(stop) {}

  PrincipalVariation best(const rules::Table& table) {
    return *analyser_->best_line(table, nodes_, {}, stop_);
  }

  // Whether no move but `move` wins. Where that one mates, a few others may mate too.
  bool is_only_win(const rules::Table& table, const std::string& move, Score score) {
    const bool mates = is_decisive(score);
    std::vector<std::string> tried{move};
    while (const auto other = analyser_->best_line(table, nodes_, tried, stop_)) {
      if (!other->mates()) return other->score < std::min(traits_.winning, score - traits_.winning / 2);
      if (!mates || tried.size() > most_other_mates) return false;
      tried.push_back(other->moves.front());
    }
    return true;
  }

  // The forced line from a position: to the mate, or until the material is won. Empty if there is none.
  std::vector<std::string> solve(const rules::Table& start) {
    const auto table = start.clone();
    std::vector<std::string> solution;
    const auto play = [&](const std::string& move) { return table->play(solution.emplace_back(move)); };
    for (int made = 0; made < traits_.most_moves; ++made) {
      const PrincipalVariation attack = best(*table);
      const bool obvious = made > 0 && attack.mates() && plies_to_end(attack.score) <= traits_.obvious_plies;
      if (!wins(attack) || (!obvious && !is_only_win(*table, attack.moves.front(), attack.score))) break;
      if (!play(attack.moves.front()) || table->outcome())
        return is_mated(*table, start) ? solution : Moves();
      const PrincipalVariation defence = best(*table);
      if (!attack.mates() && keeps_material(start, *table, defence)) return solution;
      if (!play(defence.moves.front()) || table->outcome()) break;
    }
    return {};
  }

  // The score after a move, for the side that made it.
  Score score_of(const rules::Table& after) {
    const auto outcome = after.outcome();
    if (!outcome) return -best(after).score;
    return outcome->reason == traits_.mate_reason ? mate_at(0) : 0;
  }

  const PuzzleTraits& traits() const { return traits_; }

 private:
  using Moves = std::vector<std::string>;

  bool wins(const PrincipalVariation& line) const {
    return line.mates() ||
           (traits_.material != nullptr && line.score >= traits_.winning && line.score <= max_eval);
  }

  bool is_mated(const rules::Table& table, const rules::Table& start) const {
    const auto outcome = table.outcome();
    return outcome && outcome->winner == start.to_move() && outcome->reason == traits_.mate_reason;
  }

  // Whether the solver, who has just moved, is up on the start after each of the defence's next two moves.
  bool keeps_material(const rules::Table& start, const rules::Table& now,
                      const PrincipalVariation& defence) const {
    const auto table = now.clone();
    for (std::size_t ply = 0; ply < 3 && ply < defence.moves.size(); ++ply) {
      if (!table->play(defence.moves[ply])) return false;
      if (ply % 2 == 0 && traits_.material(*table) < traits_.material(start) + least_material) return false;
    }
    return true;
  }

  const PuzzleTraits& traits_;
  std::unique_ptr<Analyser> analyser_;
  std::uint64_t nodes_;
  StopSignal stop_;
};

// The board and the side to move, without FEN's counters.
std::string bare_position(const rules::Table& table) {
  const std::string position = table.position();
  return position.substr(0, position.find(' ', position.find(' ') + 1));
}

bool ends_the_game(const Puzzle& puzzle) {
  const auto end = puzzle.open();
  return std::ranges::all_of(puzzle.solution, [&](const auto& move) { return end->play(move); }) &&
         end->outcome();
}

// Longer solutions are harder, and so are those that short searches miss. Players' results then correct it.
int first_rating(const Puzzle& puzzle, const rules::Table& start) {
  constexpr int for_a_move = 150;
  constexpr int for_a_miss = 150;
  int rating = easiest_rating + for_a_move * static_cast<int>(puzzle.solution.size() / 2);
  for (const std::uint64_t nodes : {100, 400, 1600}) {
    if (Prover(*puzzle.game, nodes, {}).best(start).moves.front() != puzzle.solution.front())
      rating += for_a_miss;
  }
  return rating;
}

std::optional<Puzzle> puzzle_at(const GameLine& line, const rules::Table& table, std::size_t ply,
                                Prover& trial) {
  Puzzle puzzle{.game = line.game, .rules = line.rules, .position = bare_position(table)};
  const auto start = puzzle.open();
  if (!start || start->outcome() || start->legal_moves()->size() < 2) return std::nullopt;
  puzzle.solution = trial.solve(*start);
  if (puzzle.solution.empty()) return std::nullopt;
  const bool mates = ends_the_game(puzzle);
  // In omok, that is a five for the taking.
  if (mates && std::ssize(puzzle.solution) < trial.traits().obvious_plies) return std::nullopt;
  puzzle.rating = first_rating(puzzle, *start);
  // Two plies at a time, so that both sides get their share.
  if (!mates && puzzle.rating == easiest_rating && ply / 2 % easiest_kept_of != 0) return std::nullopt;
  puzzle.theme = trial.traits().theme(*start, puzzle.solution, mates);
  return puzzle;
}

}  // namespace

std::vector<Puzzle> mine(const GameLine& line, StopSignal stop, const MiningEffort& effort) {
  const auto opened = line.game->open({.rules = line.rules, .position = line.position});
  if (!opened || engine_for(*line.game).analysis.puzzles == nullptr) return {};
  rules::Table& table = **opened;
  Prover scanner(*line.game, effort.scan, stop);
  Prover trial(*line.game, effort.trial, stop);
  const Score winning = scanner.traits().winning;

  std::vector<Puzzle> puzzles;
  Score before = 0;  // For the side to move, before its opponent's last move.
  std::size_t quiet_until = opening_plies;
  for (std::size_t ply = 0; ply < line.moves.size() && !stop.stop_requested(); ++ply) {
    if (!table.play(line.moves[ply]) || table.outcome()) break;
    if (ply + 1 < opening_plies) continue;
    const PrincipalVariation now = scanner.best(table);
    const bool blundered = before < winning / 2 && now.score >= winning;
    const bool won_anyway = before >= winning && !is_decisive(before);
    before = -now.score;
    if (ply < quiet_until || won_anyway || (!blundered && !now.mates())) continue;
    if (auto puzzle = puzzle_at(line, table, ply, trial); puzzle && is_sound(*puzzle, effort.proof, stop)) {
      quiet_until = ply + puzzle->solution.size() + 2;  // What follows would be a part of the same one.
      puzzles.push_back(*std::move(puzzle));
    }
  }
  return puzzles;
}

bool is_sound(const Puzzle& puzzle, std::uint64_t nodes, StopSignal stop) {
  Prover prover(*puzzle.game, nodes, stop);
  const auto table = puzzle.open();
  const bool mates = ends_the_game(puzzle);
  for (std::size_t ply = 0; ply < puzzle.solution.size(); ++ply) {
    const std::string& move = puzzle.solution[ply];
    const auto before = table->clone();
    if (!table->play(move)) return false;
    if (ply % 2 == 1) continue;
    const Score score = prover.score_of(*table);
    const auto plies_left = static_cast<int>(puzzle.solution.size() - ply);
    // The defence in the solution must be the longest, or its mate is not forced in that many moves.
    const bool wins = mates ? score > max_eval && is_mate(score) && plies_to_end(score) < plies_left
                            : score >= prover.traits().winning && score <= max_eval;
    const bool obvious = mates && ply > 0 && plies_left <= prover.traits().obvious_plies;
    if (!wins || (!obvious && !prover.is_only_win(*before, move, score))) return false;
  }
  return true;
}

}  // namespace daeguk::engine::puzzles
