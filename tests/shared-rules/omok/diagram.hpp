// Omok positions for tests: drawn as diagrams, or grown at random.
#pragma once

#include <initializer_list>
#include <ostream>
#include <string_view>

#include <doctest/doctest.h>

#include "shared-rules/omok/game.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::omok {

inline constexpr std::array all_rule_sets{RuleSet::freestyle, RuleSet::exact, RuleSet::korean,
                                          RuleSet::renju};

// `x` is a stone of the side to move and `o` one of the other. `*` is the empty point in question.
struct Diagram {
  using Rows = std::initializer_list<std::string_view>;

  // The top left corner of the rows lies on `corner`.
  Diagram(Rows rows, std::string_view corner = "d12") {
    const Point origin = *parse_point(corner);
    int row = row_of(origin);
    for (const std::string_view text : rows) {
      int column = column_of(origin);
      for (const char mark : text) {
        const Point point = point_at(column++, row);
        marks[point] = mark;
        if (mark == '*') star = point;
      }
      --row;
    }
  }

  Game game(RuleSet rule_set, Side to_move = black) const {
    Position position{.to_move = to_move};
    for (const Point point : all_points) {
      if (marks[point] == 'x') position.board.place(to_move, point);
      if (marks[point] == 'o') position.board.place(other(to_move), point);
    }
    return *Game::from(position, rule_set);
  }

  // What comes of playing on the star: the objection, "wins" or "legal".
  std::string result_of_star(RuleSet rule_set, Side to_move = black) const {
    Game played = game(rule_set, to_move);
    if (const auto objection = played.objection_to(star)) return objection->why;
    played.play(star);
    return played.outcome() && played.outcome()->winner == to_move ? "wins" : "legal";
  }

  ByPoint<char> marks;
  Point star{};
};

// Random legal moves, crowded into a random 9 by 9 square so that they make shapes. The game is not over.
inline Game crowded_game(RuleSet rule_set, int attempts, Random& random) {
  Game game = *Game::from({}, rule_set);
  const int left = random.between(0, 6);
  const int bottom = random.between(0, 6);
  for (; attempts > 0; --attempts) {
    const int column = left + random.between(0, 8);
    const Point point = point_at(column, bottom + random.between(0, 8));
    if (!is_legal(game.board(), rule_set, game.to_move(), point)) continue;
    if (!makes_five(game.board(), rule_set, game.to_move(), point)) game.play(point);
  }
  return game;
}

}  // namespace daeguk::omok
