// A game of janggi: a position, a rule set, and the history that the endings depend on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared-rules/game.hpp"
#include "shared-rules/janggi/moves.hpp"
#include "shared-rules/janggi/notation.hpp"

namespace daeguk::janggi {

enum class Reason : std::uint8_t { bikjang, double_pass, checkmate, bare_king, repetition, move_limit };

struct Ending {
  Reason reason;
  Side winner;
  bool drawn = false;      // Then `winner` is only the side that leads on points.
  bool on_points = false;  // Nobody has won outright: the points decide, or would but for a draw.
};

// A move, and what the endings need to know of the position after it.
struct Ply {
  std::uint64_t key;
  Move move;
  Piece captured;
  bool check;
  std::uint16_t quiet_run;   // Moves since the last capture or the start: how far back a repetition can lie.
  std::uint8_t occurrences;  // Of this position, this one included.
  RuleSet move_rules;        // See `rule_set_for_reply`.
};

class Game {
 public:
  using Move = janggi::Move;

  static Result<Game, rules::Objection> open(const rules::Start& start);

  const Position& position() const { return position_; }
  RuleSet rule_set() const { return rule_set_; }
  Side to_move() const { return position_.to_move(); }
  bool in_check() const { return history_.back().check; }
  const Rules& rulebook() const { return rules_of[rule_set_]; }
  // What move generation is to be given for this position.
  RuleSet move_rules() const { return history_.back().move_rules; }
  bool in_bikjang() const { return faces_bikjang(position_, move_rules()); }
  MoveList legal_moves() const { return janggi::legal_moves(position_, move_rules()); }
  Move pass() const { return {position_.king(to_move()), position_.king(to_move())}; }

  // The first entry stands for the starting position, and holds no move.
  std::span<const Ply> history() const { return history_; }
  int moves_made() const { return static_cast<int>(history_.size()) - 1; }
  int moves_left() const { return rulebook().move_limit - moves_made(); }
  bool just_passed() const { return moves_made() > 0 && history_.back().move.is_pass(); }

  // Works after an ending too, since records play on past ours.
  void play(Move move);
  void undo() {
    if (moves_made() == 0) return;
    position_.undo(history_.back().move, history_.back().captured);
    history_.pop_back();
  }

  std::optional<Ending> ending() const;
  // The same for a search, which finds checkmate by itself and should not pay to generate the moves twice.
  std::optional<Ending> ending_unless_mate() const;
  // Whether the side to move may pass, and would end the game by accepting a bikjang or a pass.
  bool pass_would_end() const {
    return in_bikjang() || (rulebook().two_passes_end && just_passed() && !in_check());
  }

  // The rest of rules::Game.
  std::optional<rules::Outcome> outcome() const;
  std::string position_text() const;
  Result<Move, rules::Objection> read_move(std::string_view text) const;
  std::optional<rules::Objection> objection_to(Move move) const;
  void describe_state(JsonWriter& out) const;
  void describe_result(JsonWriter& out) const;

 private:
  Game(const Position& position, RuleSet rule_set, Counters counters);

  Position position_;
  RuleSet rule_set_;
  Counters first_counters_;
  std::vector<Ply> history_;
};

static_assert(rules::Game<Game>);

// How these rules would end the game where it stands, checkmate and the move limit aside. They need not be
// those of its own rule set, which still says what a bikjang is.
std::optional<Ending> ending_under(const Rules& rules, const Game& game);

}  // namespace daeguk::janggi
