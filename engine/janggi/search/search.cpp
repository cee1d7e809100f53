#include "engine/janggi/search/search.hpp"

#include <algorithm>
#include <utility>

#include "shared-rules/random.hpp"

namespace daeguk::engine::janggi {
namespace {

constexpr int move_limit_horizon = 40;  // Moves left, from which the limit may decide a score.

}  // namespace

Search::Search(Game game, const Endings& endings, const SearchConfig& config, TranspositionTable<Move>& tt,
               ThreadData& thread_data, SearchLimits& limits)
    : game_(std::move(game)),
      endings_(endings),
      counts_points_(endings.rulebook(game_).counts_points),
      features_(config.features),
      parameters_(config.parameters),
      tt_(tt),
      thread_data_(thread_data),
      limits_(limits),
      evaluator_(game_, config.network) {
  if (config.network != nullptr)
    evaluations_ = thread_data.evaluations ? &*thread_data.evaluations : &thread_data.evaluations.emplace();
  stack().static_eval = evaluate();
}

Score Search::search_move(Move move, int depth, Score alpha, Score beta, bool cut_node) {
  limits_.count_node();
  if (ply_ == 0) root_depth_ = depth;
  stack().continuation = thread_data_.history.continuation(game_.position().at(move.from), move.to);
  evaluator_.push(game_.position(), move);
  game_.play(move);
  selective_depth_ = std::max(selective_depth_, ++ply_);
  const Score score = -enter_node({depth - 1, -beta, -alpha, cut_node});
  --ply_;
  game_.undo();
  evaluator_.pop();
  return score;
}

Score Search::enter_node(Node node) {
  node.key = tt_key();
  tt_.prefetch(node.key);
  if (evaluations_ != nullptr) evaluations_->prefetch(evaluation_key());
  pv_.clear(ply_);

  // Terminal nodes. A side that leads on points also wins at once, if its pass would end the game.
  if (const auto score = terminal_score()) return *score;
  if (ply_ == max_ply || limits_.reached()) return evaluate();
  const bool may_end = !stack(1).is_null_move && game_.pass_would_end();
  if (may_end && counts_points_ && game_.position().leader() == game_.to_move())
    return by_passing(points_win_at(ply_ + 1));

  // Mate distance pruning: no win from here could be as soon as one that is already known.
  if (mate_at(ply_ + 1) <= node.alpha) return node.alpha;

  node.must_evade = game_.in_check() || game_.in_bikjang();
  const Score score = node.depth > 0 ? search(node) : quiescence(node);
  // A pass that draws may have been pruned with the other quiet moves.
  return may_end && !counts_points_ && score < 0 ? by_passing(0) : score;
}

Score Search::by_passing(Score score) {
  pv_.clear(ply_ + 1);
  pv_.update(ply_, game_.pass());
  return score;
}

// Where the move limit is a draw, a lead is worth less and less as it nears, and nothing in itself.
Score Search::evaluate() {
  const int moves_left = endings_.moves_left(game_);
  const auto afresh = [&] {
    return evaluator_.evaluate(game_.position(), counts_points_ ? moves_left : most_moves);
  };
  const Score score = evaluations_ != nullptr ? evaluations_->get(evaluation_key(), afresh) : afresh();
  return counts_points_ ? score : score * std::clamp(moves_left, 0, move_limit_horizon) / move_limit_horizon;
}

std::uint64_t Search::evaluation_key() const {
  constexpr std::uint64_t odd = 0x9E37'79B9'7F4A'7C15;
  const int context = static_cast<int>(game_.rule_set()) * Network::lead_buckets +
                      Network::lead_bucket(endings_.moves_left(game_));
  return game_.position().key() + odd * static_cast<std::uint64_t>(context);
}

std::optional<Score> Search::terminal_score() {
  if (!endings_.ending_unless_mate(game_)) return std::nullopt;
  const Ending ending = *endings_.ending(game_);
  if (ending.reason == Reason::repetition) ++repetitions_seen_;
  if (ending.drawn) return 0;
  const Score win = ending.reason == Reason::checkmate ? mate_at(ply_) : points_win_at(ply_);
  return ending.winner == game_.to_move() ? win : -win;
}

Score Search::search(Node& node) {
  // Transposition table probe.
  node.tt_entry = tt_.probe(node.key, ply_);
  if (tt_cutoff(node)) return node.tt_entry.score;
  set_static_eval(node);
  stack(-1).killer = {};  // The next ply's killer move was found under another position.
  stack(-2).cutoffs = 0;

  // Reverse futility pruning, razoring, null move pruning and ProbCut.
  if (const auto score = prune_node(node)) return *score;

  // The moves loop.
  const Score original_alpha = node.alpha;
  const std::uint64_t repetitions_before = repetitions_seen_;
  search_moves(node);
  // An aborted search has no valid score, and the TT may outlive it.
  if (limits_.reached()) return node.best_score;
  if (node.best_score >= node.beta) ++stack().cutoffs;
  if (node.best_score <= original_alpha) reward_last_move(node);

  // TT store. A result that rests on a repetition, or on being denied a pass, may not hold when the position
  // is reached another way (graph history interaction).
  const bool path_dependent =
      is_decisive(node.best_score) && (repetitions_seen_ != repetitions_before || stack(1).is_null_move);
  const Bound bound = path_dependent ? Bound::none : bound_of(node.best_score, original_alpha, node.beta);
  store(node, bound, node.best_score > original_alpha ? node.best_move : node.tt_entry.move);
  update_correction_history(node, bound);
  return node.best_score;
}

// Quiescence search: plays out captures until the position is quiet enough to evaluate.
Score Search::quiescence(Node& node) {
  node.depth = 0;
  if (features_.qsearch_tt) {
    node.tt_entry = tt_.probe(node.key, ply_);
    if (tt_cutoff(node)) return node.tt_entry.score;
  }
  set_static_eval(node);
  const Score original_alpha = node.alpha;

  // Stand pat: unless it must evade, the side to move may decline every capture.
  node.best_score = features_.tt_stand_pat && !node.must_evade ? node.best_guess() : node.static_eval;
  if (node.best_score >= node.beta) return node.best_score;
  node.alpha = std::max(node.alpha, node.best_score);

  MovePicker picker = picker_for(node);
  if (!node.must_evade) {
    picker.skip_quiets();
    picker.skip_bad_captures();
  }
  while (const auto move = picker.next()) {
    ++node.move_count;
    if (is_overlooked(node, *move) || prune_quiescence_move(node, *move, picker)) continue;
    if (update_best(node, *move, search_move(*move, 0, node.alpha, node.beta))) break;
  }
  if (node.best_score == -infinite) return -mate_at(ply_);
  if (features_.qsearch_tt && node.move_count > 0 && !is_decisive(node.best_score) && !limits_.reached())
    tt_.store_unless_deeper(
        node.key, ply_,
        {node.best_move, node.best_score, 0, bound_of(node.best_score, original_alpha, node.beta)});
  return node.best_score;
}

void Search::search_moves(Node& node) {
  const Position& position = game_.position();
  MovePicker picker = picker_for(node);
  MoveList searched;
  while (const auto move = picker.next()) {
    if (*move == node.excluded_move || (move->is_pass() && stack(1).is_null_move)) continue;
    if (is_overlooked(node, *move)) continue;
    ++node.move_count;
    MoveInfo info{*move, victim_of(position, *move), picker.gives_check(*move)};
    if (info.is_quiet()) info.history = thread_data_.history.quiet_score(position, *move, continuations());
    if (prune_move(node, info, picker)) continue;
    const std::optional<int> depth = singular_extension(node, *move);
    if (!depth) return;
    if (update_best(node, *move, principal_variation_search(node, info, *depth))) break;
    searched.add(*move);
  }
  if (node.move_count == 0) node.best_score = -mate_at(ply_);
  if (node.best_score >= node.beta && !limits_.reached()) update_histories(node, searched);
}

// Principal variation search (PVS): after the first move, the others are expected to fail low. A null window
// proves that more cheaply, and a reduced depth more cheaply still; a move that fails high is searched again.
Score Search::principal_variation_search(Node& node, const MoveInfo& info, int depth) {
  const Move move = info.move;
  const Score alpha = node.alpha;
  if (node.move_count == 1)
    return search_move(move, depth, alpha, node.beta, !node.pv_node && !node.cut_node);

  if (node.has_non_losing_move()) {
    if (const auto score = reduced_search(node, info, depth)) return *score;
  }
  const Score score = search_move(move, depth, alpha, alpha + 1, !node.cut_node);
  return score > alpha && score < node.beta ? search_move(move, depth, alpha, node.beta) : score;
}

// Returns whether the node is finished, by a beta cutoff or by the limits.
bool Search::update_best(Node& node, Move move, Score score) {
  if (score > node.alpha && score < node.beta) pv_.update(ply_, move);
  if (score > node.best_score) {
    node.best_score = score;
    node.best_move = move;
    node.alpha = std::max(node.alpha, score);
  }
  return score >= node.beta || limits_.reached();
}

// Another search may have come here by another path, so a PV node takes no TT cutoff. That also keeps the PV
// whole.
bool Search::tt_cutoff(const Node& node) const {
  const int depth = node.tt_entry.depth;
  const bool deep_enough = features_.deeper_tt_cutoffs ? depth >= node.depth : depth == node.depth;
  return !node.pv_node && deep_enough && node.tt_entry.allows_cutoff(node.alpha, node.beta);
}

void Search::store(const Node& node, Bound bound, Move move) {
  const bool has_deeper = node.tt_entry.depth > node.depth + SearchParameters::tt_depth_margin;
  if (features_.tt_keeps_deeper && has_deeper && (bound == Bound::lower || bound == Bound::upper)) return;
  tt_.store(node.key, ply_, {move, node.best_score, node.depth, bound});
}

void Search::set_static_eval(Node& node) {
  if (!node.must_evade) {
    node.static_eval =
        evaluate() +
        (features_.correction_history ? thread_data_.correction_history.of(game_.position()) : 0);
    node.improving = node.static_eval > stack(2).static_eval;
  }
  stack().static_eval = node.static_eval;
}

void Search::update_histories(const Node& node, const MoveList& searched) {
  const Position& position = game_.position();
  const bool quiet = victim_of(position, node.best_move) == Kind::none;
  if (quiet) stack().killer = node.best_move;
  if (!features_.history) return;
  const int bonus = parameters_.history_bonus(node.depth);
  thread_data_.history.update(position, node.best_move, continuations(), bonus);
  for (const Move move : searched) {
    // That a capture was better says nothing against a quiet move.
    if (quiet || victim_of(position, move) != Kind::none)
      thread_data_.history.update(position, move, continuations(), -bonus);
  }
}

// The node has failed low. Unless that was expected, the move that led here is better than its history says.
void Search::reward_last_move(const Node& node) {
  const Move move = last_ply().move;
  const bool quiet = last_ply().captured == Piece::none && !move.is_pass();
  if (!features_.history || !features_.fail_low_bonus || !quiet || !(node.cut_node || node.pv_node)) return;
  thread_data_.history.update_quiet(game_.position().at(move.to), move,
                                    {stack(2).continuation, stack(3).continuation},
                                    parameters_.history_bonus(node.depth));
}

// The static evaluation is of a quiet position, so it was not wrong if a capture made the difference.
void Search::update_correction_history(const Node& node, Bound bound) {
  if (!features_.correction_history || node.must_evade || is_decisive(node.best_score)) return;
  if (bound != Bound::upper && victim_of(game_.position(), node.best_move) != Kind::none) return;
  const Score error = node.best_score - stack().static_eval;
  if (bound != (error > 0 ? Bound::upper : Bound::lower))
    thread_data_.correction_history.update(game_.position(), error, node.depth);
}

// The same board is another position to the search when an ending is nearer.
std::uint64_t Search::tt_key() const {
  const int moves_left = std::min(endings_.moves_left(game_), move_limit_horizon);
  const bool pass_pending =
      (endings_.pass_is_pending(game_) && !stack(1).is_null_move) || game_.move_rules() != game_.rule_set();
  const int context = (moves_left * 2 + (pass_pending ? 1 : 0)) * 4 + last_ply().occurrences;
  return game_.position().key() ^ Random(static_cast<std::uint64_t>(context) << 32).next();
}

}  // namespace daeguk::engine::janggi
