// How the rule sets differ. docs/players/janggi.md says whose each one is.
#pragma once

#include "shared-rules/janggi/position.hpp"

namespace daeguk::janggi {

// The limits count both sides' moves together, passes included.
inline constexpr int most_moves = 200;
inline constexpr int most_tournament_moves = 400;

enum class Repetition : std::uint8_t {
  third,            // A position's third occurrence ends the game.
  third_unchecked,  // The same, but a perpetual check loses.
  modern,           // A shuttle or a perpetual check loses, and otherwise the fourth occurrence ends it.
};

struct Rules {
  bool has_bikjang;
  bool two_passes_end;
  bool bare_king_ends;
  Repetition repetition;
  int move_limit;
  bool counts_points;  // Or else what would go to points is a draw.
};

// The association's are those of its endgame: see `plays_as_modern`.
// clang-format off
inline constexpr EnumArray<RuleSet, Rules, rule_set_names.size()> rules_of{{{
    // bikjang  passes  bare king  repetition               limit                  points
    {true,      false,  true,  Repetition::third,           most_moves,            true},   // standard
    {false,     false,  true,  Repetition::third,           most_moves,            true},   // no-facing
    {false,     true,   false, Repetition::modern,          most_moves,            true},   // modern
    {true,      true,   false, Repetition::third,           most_tournament_moves, true},   // association
    {true,      true,   false, Repetition::third_unchecked, most_tournament_moves, true},   // federation
    {true,      true,   false, Repetition::third_unchecked, most_tournament_moves, false},  // traditional
}}};
// clang-format on

// The association plays as `modern` until both sides have under 30 points, without the deom.
inline bool plays_as_modern(const Position& position, RuleSet rule_set) {
  constexpr int endgame_points = 30;
  return rule_set == RuleSet::association &&
         (position.points(cho) >= endgame_points || position.points(han) >= endgame_points);
}

// Whether the side to move has to break a bikjang or pass.
inline bool faces_bikjang(const Position& position, RuleSet rule_set) {
  return rules_of[rule_set].has_bikjang && position.kings_face() && !plays_as_modern(position, rule_set);
}

// The rule set that says which replies to a move are legal. It is the game's own, with one exception: under
// the association's, a king that comes to face the other by a capture makes a bikjang at any points.
inline RuleSet rule_set_for_reply(const Position& before, Move move, RuleSet rule_set) {
  const bool by_capture = rule_set == RuleSet::association && move.from == before.king(before.to_move()) &&
                          before.pieces(other(before.to_move())).has(move.to) && !before.kings_face();
  return by_capture ? RuleSet::standard : rule_set;
}

}  // namespace daeguk::janggi
