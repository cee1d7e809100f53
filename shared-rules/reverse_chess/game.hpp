// A game of reverse chess: every position so far, which undo and the endings need.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared-rules/game.hpp"
#include "shared-rules/reverse_chess/moves.hpp"
#include "shared-rules/reverse_chess/notation.hpp"

namespace daeguk::reverse_chess {

inline constexpr int most_moves = 200;  // Both sides' moves together.

class Game {
 public:
  using Move = reverse_chess::Move;

  static Result<Game, rules::Objection> open(const rules::Start& start);

  // Lasts until the next `play` or `undo`.
  const Position& position() const { return history_.back().position; }
  Side to_move() const { return position().to_move(); }
  bool in_check() const { return position().in_check(); }
  MoveList legal_moves() const { return reverse_chess::legal_moves(position()); }
  int moves_made() const { return static_cast<int>(history_.size()) - 1; }
  // Of the present position, this one included.
  int occurrences() const { return history_.back().occurrences; }

  void play(Move move);
  void undo() {
    if (moves_made() > 0) history_.pop_back();
  }

  std::optional<Reason> ending() const;

  // The rest of rules::Game.
  std::optional<rules::Outcome> outcome() const;
  std::string position_text() const;
  Result<Move, rules::Objection> read_move(std::string_view text) const;
  std::optional<rules::Objection> objection_to(Move move) const;
  void describe_state(JsonWriter& out) const;
  void describe_result(JsonWriter& /*out*/) const {}

 private:
  // A position, and how it came about.
  struct Ply {
    Position position;
    Piece captured;
    int quiet_run;  // Moves since a capture, a pawn's move or the start: how far back a repetition can lie.
    int occurrences;
  };

  Game(const Position& position, fen::Counters counters)
      : first_counters_(counters), history_{{position, Piece::none, 0, 1}} {}

  fen::Counters first_counters_;
  std::vector<Ply> history_;
};

static_assert(rules::Game<Game>);

}  // namespace daeguk::reverse_chess
