#include "engine/omok/threat_search.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

constexpr int most_threats = 20;
constexpr int longest_attack = max_ply / 2;  // In plies, so that the main search can add its own.

}  // namespace

ThreatSearch::ThreatSearch(PatternBoard& board, SearchLimits& limits, int size)
    : board_(&board), limits_(&limits), entries_(std::size_t{1} << size) {}

std::optional<ForcedWin> ThreatSearch::find_vcf(std::uint64_t nodes) {
  node_limit_ = limits_->nodes() + nodes;
  return attack({most_threats, 0}, 0);
}

std::optional<ForcedWin> ThreatSearch::find_vct(std::uint64_t nodes) {
  node_limit_ = limits_->nodes() + nodes;
  for (int threats = 1; threats <= most_threats && !out_of_nodes(); ++threats) {
    if (const auto win = attack({threats, threats}, 0)) return win;
  }
  return std::nullopt;
}

std::optional<ForcedWin> ThreatSearch::attack(ThreatDepth depth, int ply) {
  const Side us = board_->to_move();
  const ThreatStatus status = threat_status(*board_, 0);
  if (status.result) {
    if (*status.result <= 0) return std::nullopt;
    const int plies = plies_to_end(*status.result);
    return ForcedWin{plies == 1 ? board_->points(us, Threat::five).first() : *board_->legal_winning_four(us),
                     plies};
  }
  if (ply >= longest_attack) return std::nullopt;
  if (status.opponent_threat == OpponentThreat::four) return try_threats(status.defences, depth, true, ply);
  if (depth.threats == 0) return std::nullopt;

  PointSet moves = board_->points(us, Threat::four);
  if (depth.threes > 0) moves = moves | board_->points(us, Threat::three);
  if (status.opponent_threat == OpponentThreat::three) moves = moves & status.defences;
  if (moves.empty()) return std::nullopt;

  Entry& entry = entries_[board_->key() & (entries_.size() - 1)];
  if (entry.key == board_->key()) {
    if (entry.plies > 0 && ply + entry.plies <= longest_attack) return ForcedWin{entry.move, entry.plies};
    if (entry.threats >= depth.threats && entry.threes >= depth.threes) return std::nullopt;
  }
  const auto win = try_threats(moves, depth, false, ply);
  if (win || !out_of_nodes()) {
    const ForcedWin found = win.value_or(ForcedWin{});
    entry = {board_->key(), found.move, static_cast<std::uint8_t>(found.plies),
             static_cast<std::uint8_t>(depth.threats), static_cast<std::uint8_t>(depth.threes)};
  }
  return win;
}

std::optional<ForcedWin> ThreatSearch::try_threats(PointSet moves, ThreatDepth depth, bool forced, int ply) {
  MovePicker picker(*board_, moves);
  while (const auto move = picker.next()) {
    if (out_of_nodes()) break;
    const bool four = board_->point_score(board_->to_move(), *move).threat >= Threat::four;
    if (!four && depth.threes == 0) continue;
    const int cost = forced ? 0 : 1;
    limits_->count_node();
    board_->play(*move);
    const auto plies = defend({depth.threats - cost, depth.threes - (four ? 0 : cost)}, ply + 1);
    board_->undo();
    if (plies) return ForcedWin{*move, *plies + 1};
  }
  return std::nullopt;
}

std::optional<int> ThreatSearch::defend(ThreatDepth depth, int ply) {
  const ThreatStatus status = threat_status(*board_, 0);
  if (status.result) return *status.result < 0 ? std::optional(2) : std::nullopt;
  if (status.opponent_threat == OpponentThreat::none) return std::nullopt;

  int longest = 4;  // With no legal answer: any move, the winning four, a block and the five.
  MovePicker picker(*board_, status.defences);
  while (const auto move = picker.next()) {
    if (out_of_nodes()) return std::nullopt;
    limits_->count_node();
    board_->play(*move);
    const auto win = attack(depth, ply + 1);
    board_->undo();
    if (!win) return std::nullopt;
    longest = std::max(longest, win->plies + 1);
  }
  return longest;
}

}  // namespace daeguk::engine::omok
