#include "engine/omok/root.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "engine/omok/heuristic.hpp"
#include "engine/omok/search.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace daeguk::engine::omok {
namespace {

constexpr std::uint64_t nodes_per_ms =
    1'000;  // On a modest core. It only divides the limits among the searches.
constexpr std::uint64_t most_nodes = 3'000'000;
constexpr std::size_t root_width = 20;

// Each threat search may take one part in so many of the nodes.
constexpr std::uint64_t own_win_parts = 8;
constexpr std::uint64_t refutation_parts = 64;

std::uint64_t nodes_expected(const Strength& strength) {
  std::uint64_t nodes = std::min(strength.nodes.value_or(most_nodes), most_nodes);
  if (strength.time)
    nodes = std::min(nodes, std::max<std::int64_t>(strength.time->count(), 0) * nodes_per_ms);
  if (strength.depth < 10) nodes = std::min(nodes, std::uint64_t{64} << 2 * strength.depth);
  return nodes;
}

// Best first by their pattern scores, and never empty.
std::vector<Point> ordered_root_moves(const PatternBoard& board) {
  const ThreatStatus status = threat_status(board, 0);
  PointSet points = board.legal_among(board.to_move(), status.defences);
  if (points.empty()) points = candidate_points(board);
  std::vector<Point> moves;
  for (MovePicker picker(board, points); const auto move = picker.next();) moves.push_back(*move);
  return moves;
}

std::optional<ForcedWin> forced_win(ThreatSearch& threats, std::uint64_t nodes) {
  const auto win = threats.find_vct(nodes);
  return win ? win : threats.find_vcf(nodes / 4);  // A VCF can be followed much further.
}

// The first few moves after which the other side has no forced win. If there are none, those that hold out
// longest.
std::vector<Point> safest_moves(PatternBoard& board, ThreatSearch& threats, const SearchLimits& limits,
                                const std::vector<Point>& moves, std::uint64_t nodes) {
  std::vector<Point> safest;
  int longest = 0;
  for (const Point move : moves) {
    if (safest.size() == root_width || (longest == max_ply && limits.soft_limit_reached())) break;
    board.play(move);
    const auto loss = forced_win(threats, nodes);
    board.undo();
    const int plies = loss ? loss->plies : max_ply;
    if (plies > longest) safest.clear();
    if (plies >= longest) safest.push_back(move);
    longest = std::max(longest, plies);
  }
  return safest;
}

}  // namespace

SearchResult search_for_move(PatternBoard& board, const Strength& strength, Random random, StopSignal stop) {
  SearchLimits limits(strength, stop);
  const std::uint64_t nodes = nodes_expected(strength);
  const int size = std::clamp(static_cast<int>(std::bit_width(nodes)) - 2, 4, 19);
  ThreatSearch threats(board, limits, size);
  if (const auto win = forced_win(threats, nodes / own_win_parts)) {
    return {to_text(win->move), mate_at(win->plies), win->plies, limits.nodes()};
  }

  std::vector<Point> moves = ordered_root_moves(board);
  if (moves.size() > 1) {
    board.pass();
    const bool threatened = forced_win(threats, nodes / own_win_parts).has_value();
    board.pass();
    if (threatened) moves = safest_moves(board, threats, limits, moves, nodes / refutation_parts);
    moves.resize(std::min(moves.size(), root_width));
  }

  Search search(board, threats, limits, (size - 3) / 2);
  const auto best = iterative_deepening(search, moves, strength, limits, random);
  // With no move searched at all, the move picker's order is the better guide.
  if (best.depth == 0) return {to_text(moves.front()), 0, 0, limits.nodes()};
  return {to_text(best.move), best.score, best.depth, limits.nodes()};
}

}  // namespace daeguk::engine::omok
