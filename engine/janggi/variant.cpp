#include "engine/janggi/variant.hpp"

namespace daeguk::engine::janggi {
namespace {

// Whether one side gave check with each of its moves since the position first stood. `back` is 0 for the side
// that has just moved, and 1 for the other.
bool checked_throughout(const Game& game, int back) {
  const std::span<const Ply> history = game.history();
  int seen = 0;
  for (int ago = 0; seen < history.back().occurrences; ++ago) {
    const Ply& ply = history[game.moves_made() - ago];
    if (ago % 2 == back && !ply.check) return false;
    if (ply.key == history.back().key) ++seen;
  }
  return true;
}

// As `standard`, but a bare king plays on, two passes end the game, and perpetual check loses.
std::optional<Ending> tournament_ending(const Game& game, bool drawn) {
  const Side leader = game.position().leader();
  if (game.just_passed()) {
    if (faces_bikjang(game.position(), game.rule_set())) return Ending{Reason::bikjang, leader, drawn};
    const bool second = game.moves_made() >= 2 && game.history()[game.moves_made() - 1].move.is_pass();
    if (second) return Ending{Reason::double_pass, leader, drawn};
  }
  if (game.history().back().occurrences < 3) return std::nullopt;
  const bool mover_checked = checked_throughout(game, 0);
  if (mover_checked == checked_throughout(game, 1)) return Ending{Reason::repetition, leader, drawn};
  return Ending{Reason::repetition, mover_checked ? game.to_move() : other(game.to_move())};
}

}  // namespace

Endings::Endings(const Variant& variant, const Game& game)
    : most_quiet_moves_(variant.most_quiet_moves),
      counts_points_(variant.counts_points),
      quiet_at_start_(parse_fen(game.position_text())->counters.since_capture -
                      game.history().back().quiet_run) {}

std::optional<Ending> Endings::ending(const Game& game) const {
  if (game.in_check() && game.legal_moves().empty()) return Ending{Reason::checkmate, other(game.to_move())};
  return ending_unless_mate(game);
}

std::optional<Ending> Endings::fairy_ending(const Game& game) const {
  const auto end = game.rule_set() == RuleSet::modern && counts_points_
                       ? game.ending_unless_mate()
                       : tournament_ending(game, !counts_points_);
  if (end && is_final(*end)) return end;
  if (moves_left(game) <= 0) return Ending{Reason::move_limit, game.position().leader(), !counts_points_};
  // The rule set's own limit, which it looks at last, does not apply.
  return end && end->reason != Reason::move_limit ? end : std::nullopt;
}

}  // namespace daeguk::engine::janggi
