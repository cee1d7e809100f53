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
  // Fairy-Stockfish's variants alone have this: so many moves without a capture end the game.
  std::optional<int> most_quiet_moves;
  RuleSet ends_as = rule_set;
};

inline constexpr auto variants = std::to_array<Variant>({
    {"janggi", RuleSet::federation, 100},
    {"janggimodern", RuleSet::modern, 200},
    {"janggitraditional", RuleSet::traditional, 100},
    {"janggicasual", RuleSet::modern, 100, RuleSet::traditional},
    {"standard", RuleSet::standard},
    {"no-facing", RuleSet::no_facing},
    {"modern", RuleSet::modern},
    {"association", RuleSet::association},
    {"federation", RuleSet::federation},
    {"traditional", RuleSet::traditional},
});

// Judges one game as it goes on. Where a function has a namesake in Game, it means the same.
class Endings {
 public:
  // Those of the game's own rule set.
  Endings() = default;
  Endings(const Variant& variant, const Game& game);

  const Rules& rulebook(const Game& game) const { return rules_of[ends_as_.value_or(game.rule_set())]; }
  std::optional<Ending> ending(const Game& game) const;
  std::optional<Ending> ending_unless_mate(const Game& game) const {
    return most_quiet_moves_ ? fairy_ending(game) : game.ending_unless_mate();
  }
  // Whether the last move was a pass, under rules by which two in a row end the game.
  bool pass_is_pending(const Game& game) const { return game.just_passed() && rulebook(game).two_passes_end; }
  // Until a limit ends the game, if nothing is captured meanwhile.
  int moves_left(const Game& game) const {
    return most_quiet_moves_ ? *most_quiet_moves_ - quiet_moves(game) : game.moves_left();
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
  std::optional<RuleSet> ends_as_;
  int quiet_at_start_ = 0;  // The first counter of the game's FEN.
};

}  // namespace daeguk::engine::janggi
