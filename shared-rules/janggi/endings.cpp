// How each rule set ends a game.
#include "shared-rules/janggi/game.hpp"

namespace daeguk::janggi {
namespace {

Ending on_points(const Game& game, const Rules& rules, Reason reason) {
  return {reason, game.position().leader(), !rules.counts_points, true};
}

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

// The side that alone gave check with each of its moves, all the way from the position's first occurrence.
std::optional<Side> perpetual_checker(const Game& game) {
  const Ply& last = ply_ago(game, 0);
  const Side mover = other(game.to_move());
  BySide<bool> checked_throughout{{true, true}};
  for (int back = 0, seen = 0; seen < last.occurrences; ++back) {
    const Ply& ply = ply_ago(game, back);
    if (!ply.check) checked_throughout[back % 2 == 0 ? mover : other(mover)] = false;
    if (ply.key == last.key) ++seen;
  }
  if (checked_throughout[cho] == checked_throughout[han]) return std::nullopt;
  return checked_throughout[cho] ? cho : han;
}

std::optional<Ending> ending_by_pass(const Game& game, const Rules& rules) {
  if (faces_bikjang(game.position(), ply_ago(game, 1).move_rules))
    return on_points(game, rules, Reason::bikjang);
  if (rules.two_passes_end && game.moves_made() >= 2 && ply_ago(game, 1).move.is_pass())
    return on_points(game, rules, Reason::double_pass);
  return std::nullopt;
}

std::optional<Ending> ending_by_repetition(const Game& game, const Rules& rules) {
  const Repetition rule =
      plays_as_modern(game.position(), game.rule_set()) ? Repetition::modern : rules.repetition;
  if (rule == Repetition::modern && shuttled(game)) return Ending{Reason::repetition, game.to_move()};
  if (ply_ago(game, 0).occurrences < (rule == Repetition::modern ? 4 : 3)) return std::nullopt;
  const auto checker = rule != Repetition::third ? perpetual_checker(game) : std::nullopt;
  return checker ? Ending{Reason::repetition, other(*checker)} : on_points(game, rules, Reason::repetition);
}

}  // namespace

std::optional<Ending> ending_under(const Rules& rules, const Game& game) {
  if (const auto end = game.just_passed() ? ending_by_pass(game, rules) : std::nullopt) return end;
  if (rules.bare_king_ends && (game.position().points(cho) == 0 || game.position().points(han) == 0))
    return on_points(game, rules, Reason::bare_king);
  return ending_by_repetition(game, rules);
}

std::optional<Ending> Game::ending_unless_mate() const {
  if (const auto end = ending_under(rulebook(), *this)) return end;
  if (moves_left() <= 0) return on_points(*this, rulebook(), Reason::move_limit);
  return std::nullopt;
}

// Checkmate outranks the rest. It cannot meet the endings by a pass, after which passing back is always
// legal.
std::optional<Ending> Game::ending() const {
  if (in_check() && legal_moves().empty()) return Ending{Reason::checkmate, other(to_move())};
  return ending_unless_mate();
}

}  // namespace daeguk::janggi
