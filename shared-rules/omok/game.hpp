// A game of omok: a position, a rule set, and the moves that can be taken back.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared-rules/game.hpp"
#include "shared-rules/omok/notation.hpp"
#include "shared-rules/omok/rule_set.hpp"

namespace daeguk::omok {

class Game {
 public:
  using Move = Point;

  static Result<Game, rules::Objection> open(const rules::Start& start);
  // Any number of stones may stand for either side, as in a problem.
  static Result<Game, rules::Objection> from(const Position& position, RuleSet rule_set);

  const Board& board() const { return position_.board; }
  RuleSet rule_set() const { return rule_set_; }
  Side to_move() const { return position_.to_move; }
  std::vector<Point> legal_moves() const;

  void play(Point point);
  void undo();

  // The rest of rules::Game.
  static bool in_check() { return false; }
  std::optional<rules::Outcome> outcome() const;
  std::string position_text() const { return to_text(position_); }
  Result<Point, rules::Objection> read_move(std::string_view text) const;
  std::optional<rules::Objection> objection_to(Point point) const;
  void describe_state(JsonWriter& out) const;
  void describe_result(JsonWriter& out) const;

 private:
  Game(const Position& position, RuleSet rule_set) : position_(position), rule_set_(rule_set) {}

  bool is_in_five(Side side, Point point) const;
  bool has_five(Side side) const;

  Position position_;
  RuleSet rule_set_;
  std::vector<Point> moves_;
};

static_assert(rules::Game<Game>);

}  // namespace daeguk::omok
