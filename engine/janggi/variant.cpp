#include "engine/janggi/variant.hpp"

namespace daeguk::engine::janggi {

Endings::Endings(const Variant& variant, const Game& game)
    : most_quiet_moves_(variant.most_quiet_moves),
      ends_as_(variant.ends_as),
      quiet_at_start_(parse_fen(game.position_text())->counters.since_capture -
                      game.history().back().quiet_run) {}

std::optional<Ending> Endings::ending(const Game& game) const {
  if (game.in_check() && game.legal_moves().empty()) return Ending{Reason::checkmate, other(game.to_move())};
  return ending_unless_mate(game);
}

std::optional<Ending> Endings::fairy_ending(const Game& game) const {
  const auto end = ending_under(rulebook(game), game);
  if (moves_left(game) > 0 || (end && is_final(*end))) return end;
  return Ending{Reason::move_limit, game.position().leader(), !rulebook(game).counts_points, true};
}

}  // namespace daeguk::engine::janggi
