// The endings that a search plays by: a rule set's own, or those of one of Fairy-Stockfish's variants.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "shared-rules/janggi/game.hpp"

namespace daeguk::engine::janggi {

using namespace daeguk::janggi;

struct Variant {
  std::string_view name;
  RuleSet rule_set;  // The one that allows the same moves.
  // Fairy-Stockfish's variants alone have this: so many moves without a capture go to points.
  std::optional<int> most_quiet_moves;
  bool counts_points = true;  // Or else what would go to points is a draw.
};

inline constexpr auto variants = std::to_array<Variant>({
    {"janggi", RuleSet::standard, 100},
    {"janggimodern", RuleSet::modern, 200},
    {"janggitraditional", RuleSet::standard, 100, false},
    {"janggicasual", RuleSet::modern, 100, false},
    {"standard", RuleSet::standard},
    {"no-facing", RuleSet::no_facing},
    {"modern", RuleSet::modern},
});

// Judges one game as it goes on. Where a function has a namesake in Game, it means the same.
class Endings {
 public:
  // Those of the game's own rule set.
  Endings() = default;
  Endings(const Variant& variant, const Game& game);

  std::optional<Ending> ending(const Game& game) const;
  std::optional<Ending> ending_unless_mate(const Game& game) const {
    return most_quiet_moves_ ? fairy_ending(game) : game.ending_unless_mate();
  }
  // Whether the side to move may pass, and would win on points by it.
  bool pass_would_win(const Game& game) const {
    return counts_points_ && game.position().leader() == game.to_move() &&
           (game.pass_would_end() || (pass_is_pending(game) && !game.in_check()));
  }
  // Whether the last move was a pass, under rules by which two in a row end the game.
  bool pass_is_pending(const Game& game) const {
    return (most_quiet_moves_ || game.rule_set() == RuleSet::modern) && game.just_passed();
  }
  // Until a limit ends the game, if nothing is captured meanwhile.
  int moves_left(const Game& game) const {
    return most_quiet_moves_ ? *most_quiet_moves_ - quiet_moves(game) : most_moves - game.moves_made();
  }
  // Fairy-Stockfish leaves a repetition or a limit to be claimed, and plays on if it is not.
  bool is_final(Ending ending) const {
    return !most_quiet_moves_ || (ending.reason != Reason::repetition && ending.reason != Reason::move_limit);
  }

 private:
  std::optional<Ending> fairy_ending(const Game& game) const;
  int quiet_moves(const Game& game) const {
    const int run = game.history().back().quiet_run;
    return run == game.moves_made() ? quiet_at_start_ + run : run;
  }

  std::optional<int> most_quiet_moves_;
  bool counts_points_ = true;
  int quiet_at_start_ = 0;  // The first counter of the game's FEN.
};

}  // namespace daeguk::engine::janggi
