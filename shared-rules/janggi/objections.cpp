// Move generation alone decides what is legal; this file only finds the words.
#include "shared-rules/janggi/objections.hpp"

#include "shared-rules/janggi/moves.hpp"
#include "shared-rules/janggi/notation.hpp"

namespace daeguk::janggi {
namespace {

const char* why_cannon_cannot(const Position& position, Move move) {
  if (!chariot_reach(move.from, {}).has(move.to)) return "a cannon moves along one line";
  if (kind_of(position.at(move.to)) == Kind::cannon) return "a cannon cannot capture a cannon";
  const Bitboard screens = between(move.from, move.to) & position.occupied();
  if (!screens) return "a cannon needs a piece to jump";
  return screens.several() ? "a cannon cannot jump more than one piece" : "a cannon cannot jump a cannon";
}

const char* why_out_of_reach(const Position& position, Move move) {
  const Side side = position.to_move();
  switch (kind_of(position.at(move.from))) {
    case Kind::soldier:
      if (rank_for(side, move.to) < rank_for(side, move.from)) return "a soldier cannot move backwards";
      return "a soldier moves one step along a line, forwards or sideways";
    case Kind::elephant:
      if (elephant_reach(move.from, {}).has(move.to)) return "the elephant's way is blocked";
      return "an elephant moves one step straight and two diagonally";
    case Kind::horse:
      if (horse_reach(move.from, {}).has(move.to)) return "the horse's way is blocked";
      return "a horse moves one step straight and one diagonally";
    case Kind::cannon: return why_cannon_cannot(position, move);
    case Kind::chariot:
      if (chariot_reach(move.from, {}).has(move.to)) return "a chariot cannot jump";
      return "a chariot moves along one line";
    case Kind::guard:
      return in_palace(side, move.to) ? "a guard moves one step along a line"
                                      : "a guard cannot leave its palace";
    default: return "a king moves one step along a line";
  }
}

const char* why_unsafe(const Position& position, RuleSet rule_set, Move move) {
  const Side side = position.to_move();
  Position after = position;
  after.play(move);
  if (after.in_check(side)) {
    if (move.is_pass()) return "a side in check cannot pass";
    return position.in_check(side) ? "the king would still be in check" : "the king would be in check";
  }
  return faces_bikjang(position, rule_set) ? "a bikjang must be broken, or accepted with a pass"
                                           : "the kings may not face each other";
}

}  // namespace

std::optional<rules::Objection> why_impossible(const Position& position, Move move) {
  const Side side = position.to_move();
  const Piece piece = position.at(move.from);
  const bool by_king = kind_of(piece) == Kind::king;
  if (piece == Piece::none) return {{"there is no piece on " + to_text(move.from)}};
  if (side_of(piece) != side) return {{"the piece on " + to_text(move.from) + " is the other side's"}};
  if (move.is_pass()) {
    if (by_king) return std::nullopt;
    return {{"a pass is written as the king's point twice"}};
  }
  if (position.pieces(side).has(move.to)) return {{"a piece cannot capture one of its own side"}};
  if (by_king && !in_palace(side, move.to)) return {{"a king cannot leave its palace"}};
  if (kind_of(position.at(move.to)) == Kind::king) return {{"a king cannot be captured"}};
  return std::nullopt;
}

std::optional<rules::Objection> why_illegal(const Position& position, RuleSet rule_set, Move move) {
  if (is_legal(position, rule_set, move)) return std::nullopt;
  const bool in_reach = move.is_pass() || reach(position, move.from).has(move.to);
  return {{in_reach ? why_unsafe(position, rule_set, move) : why_out_of_reach(position, move)}};
}

}  // namespace daeguk::janggi
