#include "engine/omok/search.hpp"

#include <algorithm>

#include "engine/search/logarithms.hpp"

namespace daeguk::engine::omok {
namespace {

constexpr int max_search_ply = max_ply - 8;  // A result may lie a few plies beyond its node.
constexpr int leaf_vcf_nodes = 24;
constexpr int singular_depth = 6 * one_ply;

// From the parameters' sixty-fourths of a ply.
constexpr int as_depth(int parts) { return (parts * one_ply + 32) / 64; }

}  // namespace

Search::Search(const Game& game, const SearchConfig& config, TranspositionTable<Point>& tt,
               SearchLimits& limits)
    : board_(game),
      evaluator_(game, *config.network),
      parameters_(config.parameters),
      tt_(tt),
      limits_(limits) {}

Score Search::search_root(PointSet moves, int depth, Score alpha, Score beta, std::optional<BestMove>& best) {
  root_depth_ = depth;
  Node root{.depth = depth * one_ply, .alpha = alpha, .beta = beta, .moves = moves};
  if (best) root.tt_entry = {.move = best->move, .bound = Bound::upper};
  search_moves(root, evaluator_.evaluate(board_.to_move()));
  if (root.best_score > alpha) best = {root.best_move, root.best_score};
  return root.best_score;
}

Score Search::play_and_search(Point move, Node child) {
  limits_.count_node();
  evaluator_.push(board_.to_move(), move);
  board_.play(move);
  ++ply_;
  const Score score = -search(child);
  --ply_;
  board_.undo();
  evaluator_.pop();
  return score;
}

Score Search::search(Node& node) {
  const ThreatStatus status = threat_status(board_, ply_);
  if (status.result) return *status.result;
  if (ply_ >= max_search_ply || limits_.reached()) return 0;
  // Mate distance pruning. Any quicker win is in `status`.
  if (mate_at(ply_ + 5) <= node.alpha) return node.alpha;
  // The answer to a four costs no depth.
  if (status.opponent_threat == OpponentThreat::four)
    return play_and_search(status.defences.first(), {node.depth, -node.beta, -node.alpha, !node.cut_node});

  // Transposition table probe.
  node.depth = std::max(node.depth, 0);
  node.tt_entry = tt_.probe(board_.key(), ply_);
  const bool is_final = node.tt_entry.depth >= node.depth || is_decisive(node.tt_entry.score);
  if (!node.pv_node && is_final && node.tt_entry.allows_cutoff(node.alpha, node.beta))
    return node.tt_entry.score;

  node.defending = status.opponent_threat == OpponentThreat::three;
  const Evaluator::Evaluation evaluation = evaluator_.evaluate(board_.to_move());
  if (const auto score = prune_node(node, evaluation.score)) return *score;

  const Score original_alpha = node.alpha;
  node.moves = node.defending ? status.defences : board_.within_reach();
  search_moves(node, evaluation);
  // With no legal move to try: a three that cannot be answered, or else a draw on a full board.
  if (node.move_count == 0) return node.defending ? -mate_at(ply_ + 4) : 0;
  if (limits_.reached()) return 0;
  const bool keeps_move = node.best_score <= original_alpha && node.tt_entry.bound != Bound::none;
  tt_.store(board_.key(), ply_,
            {keeps_move ? node.tt_entry.move : node.best_move, node.best_score, node.depth,
             bound_of(node.best_score, original_alpha, node.beta)});
  return node.best_score;
}

// Returns a score if the node's moves need no search.
std::optional<Score> Search::prune_node(const Node& node, Score static_eval) {
  const bool leaf = node.depth == 0;
  const bool may_prune = !node.pv_node && !is_decisive(node.beta);
  const auto margin = [&](int base, int per_ply) { return base + per_ply * node.depth / one_ply; };

  // Stand pat, and reverse futility pruning.
  if (leaf && static_eval >= node.beta) return static_eval;
  if (may_prune &&
      static_eval - margin(parameters_.futility_margin, parameters_.futility_margin_ply) >= node.beta)
    return (static_eval + node.beta) / 2;

  // Quiescence search, and razoring.
  const bool hopeless =
      may_prune && static_eval + margin(parameters_.razor_margin, parameters_.razor_margin_ply) <= node.alpha;
  if (!leaf && !hopeless) return std::nullopt;
  int nodes_left = leaf_vcf_nodes;
  return vcf(ply_, nodes_left).value_or(static_eval);
}

void Search::search_moves(Node& node, const Evaluator::Evaluation& evaluation) {
  const auto tt_move = node.tt_entry.bound == Bound::none ? std::nullopt : std::optional(node.tt_entry.move);
  PolicyPicker picker(board_, node.moves, evaluator_, evaluation, tt_move);
  while (const auto move = picker.next()) {
    if (move->point == node.excluded_move) continue;
    if (is_pruned(node, *move)) break;
    ++node.move_count;
    const int depth = node.depth - cost(node, move->point) + extension(node, move->point, evaluation);
    const Score score = principal_variation_search(node, *move, depth);
    if (limits_.reached()) return;
    if (score <= node.best_score) continue;
    node.best_score = score;
    node.best_move = move->point;
    node.alpha = std::max(node.alpha, score);
    if (score >= node.beta) return;
  }
}

// After the first move, the others are expected to fail low, which a null window and a reduced depth prove.
Score Search::principal_variation_search(const Node& node, PolicyMove move, int depth) {
  const Score alpha = node.alpha;
  if (node.move_count == 1)
    return play_and_search(move.point, {depth, -node.beta, -alpha, !node.pv_node && !node.cut_node});
  if (const int reduced = std::max(depth - reduction(node, move), 1); reduced < depth) {
    const Score score = play_and_search(move.point, {reduced, -alpha - 1, -alpha, true});
    if (score <= alpha) return score;
  }
  const Score score = play_and_search(move.point, {depth, -alpha - 1, -alpha, !node.cut_node});
  return score > alpha && score < node.beta ? play_and_search(move.point, {depth, -node.beta, -alpha})
                                            : score;
}

// Singular extension: the TT move gets a ply more if, at half the depth, no other comes near its score.
int Search::extension(const Node& node, Point move, const Evaluator::Evaluation& evaluation) {
  const TTEntry<Point>& entry = node.tt_entry;
  if (node.depth < singular_depth || move != entry.move || entry.bound == Bound::none ||
      entry.bound == Bound::upper || entry.depth < node.depth - 3 * one_ply || is_decisive(entry.score) ||
      ply_ >= 2 * root_depth_)
    return 0;
  const Score singular_beta = entry.score - parameters_.singular_margin_ply * node.depth / one_ply;
  Node others{.depth = node.depth / 2,
              .alpha = singular_beta - 1,
              .beta = singular_beta,
              .cut_node = node.cut_node,
              .defending = node.defending,
              .moves = node.moves,
              .excluded_move = move};
  search_moves(others, evaluation);
  return others.best_score < singular_beta ? one_ply : 0;
}

// Policy pruning. A side that is losing searches every point, so a loss is never an effect of pruning.
bool Search::is_pruned(const Node& node, PolicyMove move) const {
  return node.best_score >= -max_eval &&
         -move.logit > parameters_.policy_margin + parameters_.policy_margin_ply * node.depth / one_ply;
}

// Threat extension: the fewer the moves to choose among, the less depth one costs.
int Search::cost(const Node& node, Point move) const {
  if (board_.point_score(board_.to_move(), move).threat == Threat::four)
    return std::max(as_depth(parameters_.four_cost), 1);
  return node.defending ? std::max(as_depth(parameters_.defence_cost), 1) : one_ply;
}

// Late move reduction.
int Search::reduction(const Node& node, PolicyMove move) const {
  const int lateness = scaled_log(node.depth / one_ply) * scaled_log(node.move_count) / 256;
  return as_depth(parameters_.reduction_base - parameters_.reduction_logit * move.logit / logit_scale +
                  parameters_.reduction_late * lateness / 256 +
                  (node.cut_node ? parameters_.reduction_cut : 0) -
                  (node.pv_node ? parameters_.reduction_pv : 0));
}

// A quick search for a victory by continuous fours. It tries only fours that also build on another line.
std::optional<Score> Search::vcf(int ply, int& nodes_left) {
  const Side us = board_.to_move();
  const ThreatStatus status = threat_status(board_, ply);
  if (status.result) return *status.result > 0 ? status.result : std::nullopt;
  PointSet fours = board_.points(us, Threat::four);
  if (status.opponent_threat == OpponentThreat::four) fours = board_.four_points(us) & status.defences;
  while (!fours.empty() && nodes_left > 0 && ply < max_search_ply) {
    const Point four = fours.take();
    if (board_.shapes(us, four).count_from(Shape::closed_three) < 2 || !board_.is_legal(us, four)) continue;
    --nodes_left;
    limits_.count_node();
    board_.play(four);
    const ThreatStatus answer = threat_status(board_, ply + 1);
    std::optional<Score> win;
    if (answer.result && *answer.result < 0) win = -*answer.result;
    if (answer.opponent_threat == OpponentThreat::four) {
      board_.play(answer.defences.first());
      win = vcf(ply + 2, nodes_left);
      board_.undo();
    }
    board_.undo();
    if (win) return win;
  }
  return std::nullopt;
}

}  // namespace daeguk::engine::omok
