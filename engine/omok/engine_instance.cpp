#include "engine/omok/engine_instance.hpp"

#include <algorithm>
#include <utility>

#include "engine/omok/heuristic.hpp"

namespace daeguk::engine::omok {
namespace {

constexpr int aspiration_depth = 4;

// The legal moves that are worth a search. There is one, unless the game is over.
PointSet root_moves(const PatternBoard& board, const ThreatStatus& status) {
  const Side us = board.to_move();
  if (!board.points(us, Threat::five).empty()) return board.points(us, Threat::five);
  PointSet points = status.opponent_threat == OpponentThreat::none ? board.within_reach() : status.defences;
  if (status.result) points = *status.result > 0 ? board.points(us, Threat::winning_four) : PointSet{};
  points = board.legal_among(us, points);
  return points.empty() ? candidate_points(board) : points;
}

}  // namespace

SearchResult EngineInstance::think(const Game& game, const Strength& strength, StopSignal stop) {
  SearchLimits limits(strength, stop);
  if (std::exchange(rule_set_, game.rule_set()) != game.rule_set()) tt_.clear();
  Search search(game, config_, tt_, limits);
  const ThreatStatus status = threat_status(search.board(), 0);
  const PointSet moves = root_moves(search.board(), status);
  if (status.result) return {to_text(moves.first()), *status.result, 1};

  const Deepened best = deepen(search, moves, moves.size() == 1 ? 1 : strength.depth, limits);
  return {to_text(best.move), best.score, best.depth, limits.nodes()};
}

std::optional<PrincipalVariation> EngineInstance::best_line(const Game& game, const Strength& strength,
                                                            PointSet excluded, StopSignal stop) {
  SearchLimits limits(strength, stop);
  Search search(game, config_, tt_, limits);
  const PatternBoard& board = search.board();
  const ThreatStatus status = threat_status(board, 0);
  PointSet moves = root_moves(board, status).without(excluded);
  if (status.result && !moves.empty())
    return principal_variation(*status.result, 1, line_from(board, moves.first()));
  if (moves.empty()) moves = board.legal_among(board.to_move(), board.within_reach()).without(excluded);
  if (moves.empty()) return std::nullopt;
  const Deepened best = deepen(search, moves, strength.depth, limits);
  return principal_variation(best.score, best.depth, line_from(board, best.move));
}

EngineInstance::Deepened EngineInstance::deepen(Search& search, PointSet moves, int most_depth,
                                                const SearchLimits& limits) const {
  std::optional<Search::BestMove> best;
  int depth = 0;
  // A partial iteration is of use, so there is no soft limit.
  while (depth < most_depth && !limits.reached()) {
    aspiration_search(search, moves, ++depth, limits, best);
    if (!best || (is_decisive(best->score) && plies_to_end(best->score) <= 2 * depth)) break;
  }
  if (!best) return {*MovePicker(search.board(), moves).next(), 0, 0};
  return {best->move, best->score, depth};
}

// The principal variation, from the transposition table and the forced moves, which it does not hold.
std::vector<Point> EngineInstance::line_from(PatternBoard board, Point first) const {
  constexpr std::size_t longest = 16;
  std::vector<Point> line{first};
  while (line.size() < longest && !board.points(board.to_move(), Threat::five).contains(line.back())) {
    board.play(line.back());
    const ThreatStatus status = threat_status(board, 0);
    const PointSet moves = root_moves(board, status);
    const TTEntry<Point> entry = tt_.probe(board.key(), 0);
    const bool forced = status.result || status.opponent_threat == OpponentThreat::four;
    if (moves.empty() || (!forced && (entry.bound == Bound::none || !moves.contains(entry.move)))) break;
    line.push_back(forced ? moves.first() : entry.move);
  }
  return line;
}

// A narrow window is searched sooner, and is widened on the side where the search fails.
void EngineInstance::aspiration_search(Search& search, PointSet moves, int depth, const SearchLimits& limits,
                                       std::optional<Search::BestMove>& best) const {
  Score delta = std::max(config_.parameters.aspiration_window, 1);
  const bool narrow = depth >= aspiration_depth && !is_decisive(best->score);
  Score alpha = narrow ? best->score - delta : -infinite;
  Score beta = narrow ? best->score + delta : infinite;
  while (true) {
    const Score score = search.search_root(moves, depth, alpha, beta, best);
    if (limits.reached() || (score > alpha && score < beta)) return;
    delta *= 2;
    if (score <= alpha) {
      alpha = std::max(is_decisive(score) ? -infinite : score - delta, -infinite);
    } else {
      beta = std::min(is_decisive(score) ? infinite : score + delta, infinite);
    }
  }
}

}  // namespace daeguk::engine::omok
