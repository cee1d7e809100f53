#include "engine/omok/threat_search.hpp"

#include <algorithm>

namespace daeguk::engine::omok {
namespace {

constexpr int most_threats = 20;
constexpr int longest_attack = max_ply / 2;  // In plies, so that the main search can add its own.

}  // namespace

ThreatSearch::ThreatSearch(Field& field, Budget& budget, int size)
    : field_(&field), budget_(&budget), entries_(std::size_t{1} << size) {}

std::optional<ForcedWin> ThreatSearch::by_fours(std::uint64_t nodes) {
  node_limit_ = budget_->nodes() + nodes;
  return attack({most_threats, 0}, 0);
}

std::optional<ForcedWin> ThreatSearch::by_threats(std::uint64_t nodes) {
  node_limit_ = budget_->nodes() + nodes;
  for (int threats = 1; threats <= most_threats && !out_of_nodes(); ++threats) {
    if (const auto win = attack({threats, threats}, 0)) return win;
  }
  return std::nullopt;
}

std::optional<ForcedWin> ThreatSearch::attack(Allowance allowance, int ply) {
  const Side us = field_->to_move();
  const Situation situation = situation_of(*field_, 0);
  if (situation.result) {
    if (*situation.result <= 0) return std::nullopt;
    const int plies = plies_to_end(*situation.result);
    return ForcedWin{plies == 1 ? field_->points(us, Threat::five).first() : *field_->legal_winning_four(us),
                     plies};
  }
  if (ply >= longest_attack) return std::nullopt;
  if (situation.pressure == Pressure::four) return try_threats(situation.answers, allowance, true, ply);
  if (allowance.threats == 0) return std::nullopt;

  PointSet moves = field_->points(us, Threat::four);
  if (allowance.threes > 0) moves = moves | field_->points(us, Threat::three);
  if (situation.pressure == Pressure::three) moves = moves & situation.answers;
  if (moves.empty()) return std::nullopt;

  Entry& entry = entries_[field_->key() & (entries_.size() - 1)];
  if (entry.key == field_->key()) {
    if (entry.plies > 0 && ply + entry.plies <= longest_attack) return ForcedWin{entry.move, entry.plies};
    if (entry.threats >= allowance.threats && entry.threes >= allowance.threes) return std::nullopt;
  }
  const auto win = try_threats(moves, allowance, false, ply);
  if (win || !out_of_nodes()) {
    const ForcedWin found = win.value_or(ForcedWin{});
    entry = {field_->key(), found.move, static_cast<std::uint8_t>(found.plies),
             static_cast<std::uint8_t>(allowance.threats), static_cast<std::uint8_t>(allowance.threes)};
  }
  return win;
}

std::optional<ForcedWin> ThreatSearch::try_threats(PointSet moves, Allowance allowance, bool forced,
                                                   int ply) {
  MovePicker picker(*field_, moves);
  while (const auto move = picker.next()) {
    if (out_of_nodes()) break;
    const bool four = field_->merit(field_->to_move(), *move).threat >= Threat::four;
    if (!four && allowance.threes == 0) continue;
    const int cost = forced ? 0 : 1;
    budget_->count_node();
    field_->play(*move);
    const auto plies = defend({allowance.threats - cost, allowance.threes - (four ? 0 : cost)}, ply + 1);
    field_->undo();
    if (plies) return ForcedWin{*move, *plies + 1};
  }
  return std::nullopt;
}

std::optional<int> ThreatSearch::defend(Allowance allowance, int ply) {
  const Situation situation = situation_of(*field_, 0);
  if (situation.result) return *situation.result < 0 ? std::optional(2) : std::nullopt;
  if (situation.pressure == Pressure::none) return std::nullopt;

  int longest = 4;  // With no legal answer: any move, the winning four, a block and the five.
  MovePicker picker(*field_, situation.answers);
  while (const auto move = picker.next()) {
    if (out_of_nodes()) return std::nullopt;
    budget_->count_node();
    field_->play(*move);
    const auto win = attack(allowance, ply + 1);
    field_->undo();
    if (!win) return std::nullopt;
    longest = std::max(longest, win->plies + 1);
  }
  return longest;
}

}  // namespace daeguk::engine::omok
