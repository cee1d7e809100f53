#include "engine/janggi/search/search.hpp"

#include <algorithm>
#include <utility>

#include "engine/janggi/search/parameters.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine::janggi {
namespace {

constexpr int limit_in_sight = 40;  // Moves left, from which the limit may decide a score.

}  // namespace

Search::Search(Game game, const Endings& endings, const Skill& skill, Transpositions<Move>& table,
               Experience& experience, Budget& budget)
    : game_(std::move(game)),
      endings_(endings),
      ideas_(skill.ideas),
      table_(table),
      experience_(experience),
      budget_(budget),
      evaluation_(game_, skill.network) {
  frame().estimate = estimate();
}

Score Search::score_move(Move move, int depth, Score alpha, Score beta, bool reply_should_cut) {
  budget_.count_node();
  if (ply_ == 0) root_depth_ = depth;
  frame().follow_ups = experience_.history.after(game_.position().at(move.from), move.to);
  evaluation_.push(game_.position(), move);
  game_.play(move);
  ++ply_;
  const Score score = -visit({depth - 1, -beta, -alpha, reply_should_cut});
  --ply_;
  game_.undo();
  evaluation_.pop();
  return score;
}

Score Search::visit(Node node) {
  node.key = table_key();
  table_.expect(node.key);
  best_lines_.clear(ply_);
  if (const auto score = score_of_ending()) return *score;
  if (ply_ == max_ply || budget_.spent()) return estimate();
  if (game_.position().leader() == game_.to_move() && !frame(1).feigns_pass &&
      endings_.pass_would_end(game_)) {
    best_lines_.clear(ply_ + 1);
    best_lines_.extend(ply_, game_.pass());
    return points_win_at(ply_ + 1);
  }
  // No win from here could be as soon as one that is already known.
  if (mate_at(ply_ + 1) <= node.alpha) return node.alpha;
  node.must_answer = game_.in_check() || faces_bikjang(game_.position(), game_.rule_set());
  return node.depth > 0 ? search(node) : quiesce(node);
}

std::optional<Score> Search::score_of_ending() {
  if (!endings_.ending_unless_mate(game_)) return std::nullopt;
  const Ending ending = *endings_.ending(game_);
  if (ending.reason == Reason::repetition) ++repetitions_met_;
  const Score win = ending.reason == Reason::checkmate ? mate_at(ply_) : points_win_at(ply_);
  return ending.winner == game_.to_move() ? win : -win;
}

Score Search::search(Node& node) {
  size_up(node);
  node.known = table_.find(node.key, ply_);
  if (is_settled(node)) return node.known.score;
  frame(-1).killer = {};  // Of the next ply, where it was found under another position.
  if (const auto score = settle_by_guess(node)) return *score;

  const Score first_alpha = node.alpha;
  const std::uint64_t repetitions_before = repetitions_met_;
  try_moves(node);
  if (budget_.spent()) return node.best;  // It is worthless, and the table may outlive this search.

  // A result that rests on a repetition, or on being denied a pass, may not hold when the position is reached
  // another way.
  const bool rests_on_history =
      is_decided(node.best) && (repetitions_met_ != repetitions_before || frame(1).feigns_pass);
  const Bound bound = rests_on_history ? Bound::none : bound_of(node.best, first_alpha, node.beta);
  table_.store(node.key, ply_,
               {node.best > first_alpha ? node.best_move : node.known.move, node.best, node.depth, bound});
  learn_from_result(node, bound);
  return node.best;
}

// Plays out captures until the position is quiet enough to estimate. The side to move may decline them,
// unless it must answer.
Score Search::quiesce(Node& node) {
  node.depth = 0;
  size_up(node);
  if (ideas_.quiet_table) {
    node.known = table_.find(node.key, ply_);
    if (is_settled(node)) return node.known.score;
  }
  const Score first_alpha = node.alpha;
  node.best = node.estimate;
  if (node.best >= node.beta) return node.best;
  node.alpha = std::max(node.alpha, node.best);

  Picker picker = picker_for(node);
  if (!node.must_answer) {
    picker.drop_quiet_moves();
    picker.drop_losing_captures();
  }
  while (const auto move = picker.next()) {
    ++node.met;
    if (skips_past_horizon(node, *move, picker)) continue;
    if (take_score(node, *move, score_move(*move, 0, node.alpha, node.beta))) break;
  }
  if (node.best == -infinite) return -mate_at(ply_);
  if (ideas_.quiet_table && node.met > 0 && !is_decided(node.best) && !budget_.spent())
    table_.offer(node.key, ply_, {node.best_move, node.best, 0, bound_of(node.best, first_alpha, node.beta)});
  return node.best;
}

void Search::try_moves(Node& node) {
  const Position& position = game_.position();
  Picker picker = picker_for(node);
  MoveList failed;
  while (const auto move = picker.next()) {
    if (*move == node.left_out || (move->is_pass() && frame(1).feigns_pass)) continue;
    ++node.met;
    Attempt attempt{*move, victim_of(position, *move), picker.gives_check(*move)};
    if (attempt.is_quiet()) attempt.merit = experience_.history.of_quiet(position, *move, follow_ups());
    if (skips(node, attempt, picker)) continue;
    const std::optional<int> depth = depth_for(node, *move);
    if (!depth) return;
    if (take_score(node, *move, score_attempt(node, attempt, *depth))) break;
    failed.add(*move);
  }
  if (node.met == 0) node.best = -mate_at(ply_);
  if (node.best >= node.beta && !budget_.spent()) learn_from_cutoff(node, failed);
}

// After the first move, the others are expected to be worse. A closed window proves that more cheaply, and a
// reduced depth more cheaply still; a move that turns out better is searched again.
Score Search::score_attempt(Node& node, const Attempt& attempt, int depth) {
  const Move move = attempt.move;
  const Score alpha = node.alpha;
  if (node.met == 1)
    return score_move(move, depth, alpha, node.beta, !node.on_main_line && !node.expects_cutoff);

  if (node.has_a_way_out()) {
    if (const auto score = dismiss_at_a_glance(node, attempt, depth)) return *score;
  }
  const Score score = score_move(move, depth, alpha, alpha + 1, !node.expects_cutoff);
  return score > alpha && score < node.beta ? score_move(move, depth, alpha, node.beta) : score;
}

// Returns whether the node is finished.
bool Search::take_score(Node& node, Move move, Score score) {
  if (score > node.alpha && score < node.beta) best_lines_.extend(ply_, move);
  if (score > node.best) {
    node.best = score;
    node.best_move = move;
    node.alpha = std::max(node.alpha, score);
  }
  return score >= node.beta || budget_.spent();
}

// Another search may have come here with another history, so the main line is never taken on its word. That
// also keeps the line whole.
bool Search::is_settled(const Node& node) const {
  const int depth = node.known.depth;
  const bool deep_enough = ideas_.deeper_results ? depth >= node.depth : depth == node.depth;
  return !node.on_main_line && deep_enough && node.known.settles(node.alpha, node.beta);
}

void Search::size_up(Node& node) {
  if (!node.must_answer) {
    node.estimate = estimate() + (ideas_.corrections ? experience_.corrections.of(game_.position()) : 0);
    node.improving = node.estimate > frame(2).estimate;
  }
  frame().estimate = node.estimate;
}

void Search::learn_from_cutoff(const Node& node, const MoveList& failed) {
  const Position& position = game_.position();
  const bool quiet = victim_of(position, node.best_move) == Kind::none;
  if (quiet) frame().killer = node.best_move;
  if (!ideas_.history) return;
  const int merit = guesses::merit_for_cutoff(node.depth);
  experience_.history.nudge(position, node.best_move, follow_ups(), merit);
  for (const Move move : failed) {
    // That a capture was better says nothing against a quiet move.
    if (quiet || victim_of(position, move) != Kind::none)
      experience_.history.nudge(position, move, follow_ups(), -merit);
  }
}

// The estimate is of a quiet position, so it was not wrong if a capture made the difference.
void Search::learn_from_result(const Node& node, Bound bound) {
  if (!ideas_.corrections || node.must_answer || is_decided(node.best)) return;
  if (bound != Bound::at_most && victim_of(game_.position(), node.best_move) != Kind::none) return;
  const Score error = node.best - frame().estimate;
  if (bound != (error > 0 ? Bound::at_most : Bound::at_least))
    experience_.corrections.note(game_.position(), error, node.depth);
}

// The same board is another position to the search when an ending is nearer.
std::uint64_t Search::table_key() const {
  const int moves_left = std::min(endings_.moves_left(game_), limit_in_sight);
  const bool pass_pending = endings_.pass_is_pending(game_) && !frame(1).feigns_pass;
  const int circumstances =
      (moves_left * 2 + (pass_pending ? 1 : 0)) * 4 + game_.history().back().occurrences;
  return game_.position().key() ^ Random(static_cast<std::uint64_t>(circumstances) << 32).next();
}

}  // namespace daeguk::engine::janggi
