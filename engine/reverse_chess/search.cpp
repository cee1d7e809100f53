#include "engine/reverse_chess/search.hpp"

#include <algorithm>
#include <utility>

#include "shared-rules/random.hpp"

namespace daeguk::engine::reverse_chess {
namespace {

constexpr Score draw = 0;
constexpr int limit_in_sight = 40;  // Moves left, from which the limit may decide a score.

int cost_of(bool only, bool forcing) {
  if (only) return 0;
  return forcing ? 1 : 2;
}

}  // namespace

Search::Search(Game game, Ideas ideas, Memory& memory, Budget& budget)
    : game_(std::move(game)),
      ideas_(ideas),
      memory_(memory),
      budget_(budget),
      estimate_(evaluate(game_.position())) {}

Search::Step Search::step_of(Move move, bool only) const {
  if (!ideas_.ordering && !ideas_.uneven_depth) return {move, only, false};
  const Position next = game_.position().after(move);
  return {move, only, next.in_check() || must_capture(next)};
}

Score Search::follow(Step step, int depth, Score alpha, Score beta) {
  budget_.count_node();
  const Score before = std::exchange(estimate_, loss_by(game_.position(), step.move) - estimate_);
  game_.play(step.move);
  ++ply_;
  const int cost = ideas_.uneven_depth ? cost_of(step.only, step.forcing) : 1;
  const Score score = -visit(depth - cost, -beta, -alpha, step.forcing);
  --ply_;
  game_.undo();
  estimate_ = before;
  return score;
}

Score Search::visit(int depth, Score alpha, Score beta, bool forced) {
  if (const auto reason = game_.ending()) {
    if (reason == Reason::repetition) ++repetitions_met_;
    return is_win(*reason) ? mate_at(ply_) : draw;
  }
  if (ply_ == max_ply || budget_.spent()) return estimate_;
  if (depth > 0) return search(depth, alpha, beta);
  if (!forced || !ideas_.uneven_depth) return estimate_;
  // The depth is used up, but an only move is free.
  const MoveList moves = game_.legal_moves();
  return moves.size() == 1 ? follow(step_of(moves[0], true), depth, alpha, beta) : estimate_;
}

Score Search::search(int depth, Score alpha, Score beta) {
  const std::uint64_t key = table_key();
  const Finding<BestMove> known = ideas_.table ? memory_.find(key, ply_, depth) : Finding<BestMove>{};
  if (known.depth >= depth && known.settles(alpha, beta)) return known.score;

  Node node{depth, alpha, beta};
  const std::uint64_t repetitions_before = repetitions_met_;
  try_moves(node, known.move);
  // The table outlives this search, and a score that was cut short is worthless.
  if (!ideas_.table || budget_.spent()) return node.best;

  // A draw by repetition may not be there when the position is reached another way.
  const bool rests_on_history = node.best == draw && repetitions_met_ != repetitions_before;
  const Bound bound = rests_on_history ? Bound::none : bound_of(node.best, alpha, beta);
  const bool worth_trying_first = node.best > alpha || node.best_move.only;
  memory_.store(key, ply_, {worth_trying_first ? node.best_move : known.move, node.best, depth, bound});
  return node.best;
}

// The move remembered from an earlier visit often settles the node before any others are generated. Two
// positions can share a key, so it is checked first.
void Search::try_moves(Node& node, BestMove remembered) {
  if (is_legal(game_.position(), remembered.move)) {
    if (try_move(node, step_of(remembered.move, remembered.only)) || remembered.only) return;
  }
  const MoveList moves = game_.legal_moves();
  MoveList quiet;
  for (const Move move : moves) {
    if (move == remembered.move) continue;
    const Step step = step_of(move, moves.size() == 1);
    if (ideas_.ordering && !step.forcing) {
      quiet.add(move);
    } else if (try_move(node, step)) {
      return;
    }
  }
  for (const Move move : quiet) {
    if (try_move(node, {move, moves.size() == 1, false})) return;
  }
}

// Returns whether the node is finished.
bool Search::try_move(Node& node, Step step) {
  const Score score = follow(step, node.depth, node.alpha, node.beta);
  if (score > node.best) {
    node.best = score;
    node.best_move = {step.move, step.only};
    node.alpha = std::max(node.alpha, score);
  }
  return (ideas_.alpha_beta && score >= node.beta) || budget_.spent();
}

// The same board is another position to the search when an ending is nearer.
std::uint64_t Search::table_key() const {
  const int moves_left = std::min(most_moves - game_.moves_made(), limit_in_sight);
  const int circumstances = moves_left * 4 + game_.occurrences();
  return game_.position().key() ^ Random(static_cast<std::uint64_t>(circumstances) << 32).next();
}

}  // namespace daeguk::engine::reverse_chess
