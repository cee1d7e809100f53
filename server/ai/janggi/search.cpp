#include "server/ai/janggi/search.hpp"

#include <algorithm>
#include <utility>

#include "shared-rules/random.hpp"

namespace daeguk::ai::janggi {
namespace {

constexpr int pass_min_depth = 3;
constexpr int pass_reduction = 2;
constexpr int late_min_depth = 3;
constexpr int late_move = 4;           // Moves tried before one counts as late.
constexpr Score capture_margin = 150;  // More than place can add to what a capture wins.
constexpr int limit_in_sight = 40;     // Moves left, from which the limit may decide a score.

}  // namespace

Search::Search(Game game, int max_depth, Budget& budget, Pruning pruning)
    : game_(std::move(game)),
      budget_(budget),
      selective_(pruning == Pruning::selective),
      evaluation_(game_.position()),
      own_table_(max_depth),
      table_(*own_table_) {}

Search::Search(Game game, const Endings& endings, Transpositions<Move>& table, Budget& budget)
    : game_(std::move(game)),
      endings_(endings),
      budget_(budget),
      selective_(true),
      evaluation_(game_.position()),
      table_(table) {}

Score Search::score_move(Move move, int depth, Score alpha, Score beta) {
  budget_.count_node();
  evaluation_.push(game_.position(), move);
  game_.play(move);
  ++ply_;
  const Score score = -visit(depth - 1, -beta, -alpha);
  --ply_;
  game_.undo();
  evaluation_.pop();
  return score;
}

Score Search::visit(int depth, Score alpha, Score beta) {
  best_lines_.clear(ply_);
  if (const auto score = score_of_ending()) return *score;
  if (ply_ == max_ply || budget_.spent()) return estimate();
  if (game_.position().leader() == game_.to_move() && endings_.pass_would_end(game_)) return win_by_passing();
  return depth > 0 ? search(depth, alpha, beta) : quiesce(alpha, beta);
}

std::optional<Score> Search::score_of_ending() {
  if (!endings_.ending_unless_mate(game_)) return std::nullopt;
  const Ending ending = *endings_.ending(game_);
  if (ending.reason == Reason::repetition) ++repetitions_met_;
  const Score win = ending.reason == Reason::checkmate ? mate_at(ply_) : points_win_at(ply_);
  return ending.winner == game_.to_move() ? win : -win;
}

Score Search::win_by_passing() {
  best_lines_.clear(ply_ + 1);
  best_lines_.extend(ply_, game_.pass());
  return points_win_at(ply_ + 1);
}

Score Search::search(int depth, Score alpha, Score beta) {
  const std::uint64_t key = table_key();
  const Finding<Move> known = table_.find(key, ply_);
  Node node{depth, alpha, beta};
  if (is_settled_by(known, node)) return known.score;
  if (const auto score = refute_by_passing(node)) return *score;
  const std::uint64_t repetitions_before = repetitions_met_;
  try_moves(node, known.move);
  if (budget_.spent()) return node.best;  // It is worthless, and the table may outlive this search.

  // A result that rests on a repetition may not hold when the position is reached another way.
  const bool rests_on_history = is_decided(node.best) && repetitions_met_ != repetitions_before;
  const Bound bound = rests_on_history ? Bound::none : bound_of(node.best, alpha, beta);
  table_.store(key, ply_, {node.best > alpha ? node.best_move : known.move, node.best, depth, bound});
  return node.best;
}

// Another search may have come here with another history, so the main line is never taken on its word. That
// also keeps the line whole.
bool Search::is_settled_by(const Finding<Move>& known, const Node& node) const {
  const bool deep_enough = selective_ ? known.depth >= node.depth : known.depth == node.depth;
  return deep_enough && known.settles(node.alpha, node.beta) && (own_table_ || node.beta - node.alpha == 1);
}

// Plays out captures until the position is quiet enough to estimate. The side to move may always decline
// them.
Score Search::quiesce(Score alpha, Score beta) {
  Node node{0, alpha, beta};
  if (must_answer()) {
    try_moves(node, {});
    return node.best;
  }
  node.best = estimate();
  if (node.best >= beta) return node.best;
  node.alpha = std::max(alpha, node.best);

  const Position& position = game_.position();
  const MoveList captures =
      legal_moves_to(position, game_.rule_set(), position.pieces(other(game_.to_move())));
  MovePicker picker(captures, position, ordering_, ply_);
  while (const auto capture = picker.next()) {
    if (is_hopeless(*capture, node.alpha)) return std::max(node.best, node.alpha);  // So are the poorer ones.
    if (try_move(node, *capture)) break;
  }
  return node.best;
}

// Null-move pruning: if a shallower search finds that even a pass is too good, the real moves need no look. A
// pass is a legal move here, so there is no zugzwang to fear.
std::optional<Score> Search::refute_by_passing(const Node& node) {
  if (!selective_ || node.depth < pass_min_depth || node.beta - node.alpha > 1) return std::nullopt;
  if (must_answer() || game_.just_passed() || estimate() < node.beta) return std::nullopt;
  const Score score = score_move(game_.pass(), node.depth - pass_reduction, node.alpha, node.beta);
  return score >= node.beta ? std::optional(score) : std::nullopt;
}

// The move remembered from an earlier visit often settles the node before any others are generated.
void Search::try_moves(Node& node, Move remembered) {
  const Position& position = game_.position();
  if (remembered != Move{} && is_legal(position, game_.rule_set(), remembered) && try_move(node, remembered))
    return;
  const MoveList moves = game_.legal_moves();
  if (moves.empty()) node.best = -mate_at(ply_);
  MovePicker picker(moves, position, ordering_, ply_);
  while (const auto move = picker.next()) {
    if (*move != remembered && try_move(node, *move)) return;
  }
}

// Returns whether the node is finished. After the first move, the others are expected to be worse, which a
// closed window proves more cheaply; one that turns out better is searched again.
bool Search::try_move(Node& node, Move move) {
  ++node.tried;
  if (fails_shallow_look(node, move)) return budget_.spent();
  const bool scout = node.depth > 0 && node.tried > 1 && node.beta - node.alpha > 1;
  Score score = score_move(move, node.depth, node.alpha, scout ? node.alpha + 1 : node.beta);
  if (scout && score > node.alpha && score < node.beta)
    score = score_move(move, node.depth, node.alpha, node.beta);

  if (score > node.alpha && score < node.beta) best_lines_.extend(ply_, move);
  if (score > node.best) {
    node.best = score;
    node.best_move = move;
    node.alpha = std::max(node.alpha, score);
  }
  if (score < node.beta) return budget_.spent();
  if (node.depth > 0) ordering_.note_cutoff(game_.position(), move, ply_, node.depth);
  return true;
}

// Late-move reduction: a quiet move far down the order is rarely best, so it has to earn its full search.
bool Search::fails_shallow_look(Node& node, Move move) {
  if (!selective_ || node.depth < late_min_depth || node.tried <= late_move || is_decided(node.best))
    return false;
  if (must_answer() || victim_of(game_.position(), move) != Kind::none) return false;
  const int reduction = node.tried > 3 * late_move && node.depth > late_min_depth + 1 ? 2 : 1;
  const Score score = score_move(move, node.depth - reduction, node.alpha, node.alpha + 1);
  if (score > node.alpha) return false;
  node.best = std::max(node.best, score);
  return true;
}

// Even if the victim came for nothing, the score would stay below alpha. Taking the last piece may end the
// game.
bool Search::is_hopeless(Move capture, Score alpha) const {
  const Kind victim = victim_of(game_.position(), capture);
  if (!selective_ || game_.position().points(other(game_.to_move())) == points_of[victim]) return false;
  return estimate() + value_of(victim) + capture_margin <= alpha;
}

// The same board is another position to the search when an ending is nearer.
std::uint64_t Search::table_key() const {
  const int moves_left = std::min(endings_.moves_left(game_), limit_in_sight);
  const bool pass_pending = endings_.pass_is_pending(game_);
  const int circumstances =
      (moves_left * 2 + (pass_pending ? 1 : 0)) * 4 + game_.history().back().occurrences;
  return game_.position().key() ^ Random(static_cast<std::uint64_t>(circumstances) << 32).next();
}

}  // namespace daeguk::ai::janggi
