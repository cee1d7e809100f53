// How each rule set ends a game.
#include "shared-rules/janggi/game.hpp"

namespace daeguk::janggi {
namespace {

Ending on_points(const Game& game, Reason reason) { return {reason, game.position().leader()}; }

// The ply that was the latest `back` moves ago.
const Ply& ply_ago(const Game& game, int back) { return game.history()[game.moves_made() - back]; }

// Whether the last mover has brought one piece to a point for the third time, by going there and back twice.
// A capture by either side, or a move made in check, starts the count again; one pass just before the last
// move does not.
bool shuttled(const Game& game) {
  constexpr int span = 9;  // Five moves of the mover's, and the four between them.
  const Ply& last = ply_ago(game, 0);
  if (last.quiet_run < span) return false;
  const Kind kind = kind_of(game.position().at(last.move.to));
  if (kind == Kind::king || kind == Kind::guard) return false;

  const int skipped = ply_ago(game, 2).move.is_pass() ? 2 : 0;
  if (last.quiet_run < span + skipped) return false;
  const auto earlier = [&](int turns) { return ply_ago(game, 2 * turns + skipped).move; };
  const Move back = last.move.reversed();
  if (earlier(1) != back || earlier(2) != last.move || earlier(3) != back || earlier(4).to != last.move.to) {
    return false;
  }
  for (int before = 1; before <= span + skipped; before += 2) {
    if (ply_ago(game, before).check) return false;
  }
  return true;
}

// A position's fourth occurrence goes to points, unless one side alone gave check all the way from the first.
Ending fourth_occurrence(const Game& game) {
  const Ply& last = ply_ago(game, 0);
  const Side mover = other(game.to_move());
  BySide<bool> checked_throughout{{true, true}};
  for (int back = 0, seen = 0; seen < 4; ++back) {
    const Ply& ply = ply_ago(game, back);
    if (!ply.check) checked_throughout[back % 2 == 0 ? mover : other(mover)] = false;
    if (ply.key == last.key) ++seen;
  }
  if (checked_throughout[cho] == checked_throughout[han]) return on_points(game, Reason::repetition);
  return {Reason::repetition, checked_throughout[cho] ? han : cho};
}

std::optional<Ending> modern_ending(const Game& game) {
  if (game.just_passed() && game.moves_made() >= 2 && ply_ago(game, 1).move.is_pass()) {
    return on_points(game, Reason::double_pass);
  }
  if (shuttled(game)) return Ending{Reason::repetition, game.to_move()};
  if (ply_ago(game, 0).occurrences >= 4) return fourth_occurrence(game);
  return std::nullopt;
}

std::optional<Ending> standard_ending(const Game& game) {
  const Position& position = game.position();
  if (game.just_passed() && faces_bikjang(position, game.rule_set())) return on_points(game, Reason::bikjang);
  if (position.points(cho) == 0 || position.points(han) == 0) return on_points(game, Reason::bare_king);
  if (ply_ago(game, 0).occurrences >= 3) return on_points(game, Reason::repetition);
  return std::nullopt;
}

}  // namespace

std::optional<Ending> Game::ending_unless_mate() const {
  if (const auto end = rule_set_ == RuleSet::modern ? modern_ending(*this) : standard_ending(*this))
    return end;
  if (moves_made() >= most_moves) return on_points(*this, Reason::move_limit);
  return std::nullopt;
}

// Checkmate outranks the rest. It cannot meet the endings by a pass, after which passing back is always
// legal.
std::optional<Ending> Game::ending() const {
  if (in_check() && legal_moves().empty()) return Ending{Reason::checkmate, other(to_move())};
  return ending_unless_mate();
}

}  // namespace daeguk::janggi
