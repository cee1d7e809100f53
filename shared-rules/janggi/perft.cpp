#include "shared-rules/janggi/perft.hpp"

namespace daeguk::janggi {
namespace {

std::uint64_t count_lines(Position& position, RuleSet rule_set, int depth, bool after_pass) {
  const MoveList moves = legal_moves(position, rule_set);
  if (depth == 1) return moves.size();
  std::uint64_t lines = 0;
  for (const Move move : moves) {
    if (move.is_pass() && (after_pass || faces_bikjang(position, rule_set))) continue;
    const Piece captured = position.play(move);
    lines += count_lines(position, rule_set, depth - 1, move.is_pass());
    position.undo(move, captured);
  }
  return lines;
}

}  // namespace

std::uint64_t perft(const Game& game, int depth) {
  Position position = game.position();
  return depth <= 0 ? 1 : count_lines(position, game.rule_set(), depth, game.just_passed());
}

}  // namespace daeguk::janggi
