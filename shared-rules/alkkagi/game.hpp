// A game of alkkagi: the positions so far, and how it ends.
#pragma once

#include <vector>

#include "shared-rules/alkkagi/notation.hpp"
#include "shared-rules/game.hpp"

namespace daeguk::alkkagi {

Board starting_board(RuleSet rules);
std::optional<rules::Outcome> outcome_of(const Position& position);
// The shot's stone is on the board.
Position after_shot(const Position& position, Shot shot);

class Game {
 public:
  using Move = Shot;

  static Result<Game, rules::Objection> open(const rules::Start& start);

  const Position& position() const { return position_; }
  std::string position_text() const { return to_text(position_); }
  Side to_move() const { return position_.to_move; }
  static bool in_check() { return false; }
  std::optional<rules::Outcome> outcome() const { return outcome_of(position_); }

  Result<Shot, rules::Objection> read_move(std::string_view text) const;
  static std::optional<rules::Objection> objection_to(Shot shot);
  Shot random_move(Random& random) const;
  void play(Shot shot);
  void undo();

  std::chrono::milliseconds settle_time() const;
  void describe_motion(JsonWriter& out) const;
  void describe_state(JsonWriter& out) const;
  void describe_result(JsonWriter& out) const;

 private:
  struct Played {
    Position before;
    Shot shot;
    std::chrono::milliseconds settle_time;
  };

  explicit Game(const Position& position) : position_(position) {}

  Position position_;
  std::vector<Played> history_;
};

static_assert(rules::Game<Game>);

}  // namespace daeguk::alkkagi
