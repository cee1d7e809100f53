#include "shared-rules/omok/game.hpp"

#include <algorithm>

namespace daeguk::omok {
namespace {

struct FoulWords {
  std::string_view code;
  const char* objection;
};

constexpr EnumArray<Foul, FoulWords, 3> foul_words{{{
    {"overline", "an overline is forbidden"},
    {"double-four", "a double four is forbidden"},
    {"double-three", "a double three is forbidden"},
}}};

}  // namespace

Result<Game, rules::Objection> Game::open(const rules::Start& start) {
  const auto index =
      start.rules.empty() ? 0 : std::ranges::find(rule_set_names, start.rules) - rule_set_names.begin();
  if (index == std::ssize(rule_set_names)) {
    return rules::Objection{"a rule set is freestyle, exact, korean or renju"};
  }
  if (!start.setups[black].empty() || !start.setups[white].empty() || !start.handicap.empty()) {
    return rules::Objection{"omok has no set-ups and no handicaps"};
  }
  const auto position = start.position ? parse_position(*start.position) : Position{};
  if (!position) return position.error();
  return from(*position, static_cast<RuleSet>(index));
}

Result<Game, rules::Objection> Game::from(const Position& position, RuleSet rule_set) {
  Game game(position, rule_set);
  if (game.has_five(position.to_move)) return rules::Objection{"the side to move already has five in a row"};
  return game;
}

std::vector<Point> Game::legal_moves() const {
  std::vector<Point> moves;
  for (const Point point : all_points) {
    if (is_legal(board(), rule_set_, to_move(), point)) moves.push_back(point);
  }
  return moves;
}

void Game::play(Point point) {
  position_.board.place(to_move(), point);
  position_.to_move = other(to_move());
  moves_.push_back(point);
}

void Game::undo() {
  if (moves_.empty()) return;
  position_.to_move = other(to_move());
  position_.board.lift(to_move(), moves_.back());
  moves_.pop_back();
}

bool Game::is_in_five(Side side, Point point) const {
  return board().has_stone(side, point) && makes_five(board(), rule_set_, side, point);
}

bool Game::has_five(Side side) const {
  return std::ranges::any_of(all_points, [&](Point point) { return is_in_five(side, point); });
}

std::optional<rules::Outcome> Game::outcome() const {
  for (const Side side : {other(to_move()), to_move()}) {
    if (has_five(side)) return rules::Outcome{side, "five"};
  }
  const auto playable = [&](Point point) { return is_legal(board(), rule_set_, to_move(), point); };
  if (std::ranges::none_of(all_points, playable)) return rules::Outcome{std::nullopt, "full-board"};
  return std::nullopt;
}

Result<Point, rules::Objection> Game::read_move(std::string_view text) const {
  const auto point = parse_point(text);
  if (!point) return rules::Objection{"a move is a point from a1 to o15, such as h8"};
  if (!board().is_empty(*point)) return rules::Objection{"that point is taken"};
  return *point;
}

std::optional<rules::Objection> Game::objection_to(Point point) const {
  const auto foul = foul_at(board(), rule_set_, to_move(), point);
  if (!foul) return std::nullopt;
  return rules::Objection{foul_words[*foul].objection};
}

void Game::describe_state(JsonWriter& out) const {
  describe_result(out);
  out.key("forbidden").object([&] {
    for (const Point point : all_points) {
      if (!board().is_empty(point)) continue;
      const auto foul = foul_at(board(), rule_set_, to_move(), point);
      if (foul) out.field(to_text(point), foul_words[*foul].code);
    }
  });
}

void Game::describe_result(JsonWriter& out) const {
  out.key("five").array([&] {
    for (const Point point : all_points) {
      if (is_in_five(black, point) || is_in_five(white, point)) out.value(to_text(point));
    }
  });
}

}  // namespace daeguk::omok
