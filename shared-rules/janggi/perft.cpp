#include "shared-rules/janggi/perft.hpp"

namespace daeguk::janggi {
namespace {

std::uint64_t count_lines(Position& position, RuleSet rule_set, RuleSet move_rules, int depth,
                          bool after_pass) {
  const MoveList moves = legal_moves(position, move_rules);
  if (depth == 1) return moves.size();
  std::uint64_t lines = 0;
  for (const Move move : moves) {
    if (move.is_pass() && (after_pass || faces_bikjang(position, move_rules))) continue;
    const RuleSet reply_rules = rule_set_for_reply(position, move, rule_set);
    const Piece captured = position.play(move);
    lines += count_lines(position, rule_set, reply_rules, depth - 1, move.is_pass());
    position.undo(move, captured);
  }
  return lines;
}

}  // namespace

std::uint64_t perft(const Game& game, int depth) {
  Position position = game.position();
  return depth <= 0 ? 1
                    : count_lines(position, game.rule_set(), game.move_rules(), depth, game.just_passed());
}

}  // namespace daeguk::janggi
