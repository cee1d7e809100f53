#include "shared-rules/alkkagi/game.hpp"

#include <algorithm>

#include "shared-rules/alkkagi/motion.hpp"
#include "shared-rules/alkkagi/physics.hpp"

namespace daeguk::alkkagi {
namespace {

Position next_position(const Position& before, const Board& board) {
  return {board, other(before.to_move), std::min(before.shots + 1, most_shots)};
}

}  // namespace

Board starting_board(RuleSet rules) {
  constexpr double row_start = 150;
  constexpr double row_length = 700;
  constexpr BySide<double> row_y{{200, 800}};
  Board board{.rules = rules};
  for (const Side side : both_sides) {
    for (int number = 0; number < rules.stones; ++number) {
      board.stones[side][number] =
          on_grid({row_start + row_length * number / (rules.stones - 1), row_y[side]});
    }
  }
  return board;
}

std::optional<rules::Outcome> outcome_of(const Position& position) {
  const int blacks = position.board.count(black);
  const int whites = position.board.count(white);
  const bool knockout = blacks == 0 || whites == 0;
  if (!knockout && position.shots < most_shots) return std::nullopt;
  rules::Outcome outcome{.reason = knockout ? "knockout" : "move-limit"};
  if (blacks != whites) outcome.winner = blacks > whites ? black : white;
  return outcome;
}

Position after_shot(const Position& position, Shot shot) {
  return next_position(position, after_shot(position.board, position.to_move, shot));
}

Result<Game, rules::Objection> Game::open(const rules::Start& start) {
  const auto index =
      start.rules.empty() ? 0 : std::ranges::find(rule_set_names, start.rules) - rule_set_names.begin();
  if (index == std::ssize(rule_set_names)) return rules::Objection{"a rule set is 5, 7 or 9"};
  if (!start.setups[black].empty() || !start.setups[white].empty()) {
    return rules::Objection{"alkkagi has no set-ups"};
  }
  if (!start.handicap.empty()) return rules::Objection{"alkkagi has no handicaps"};
  if (!start.position) return Game({starting_board(rule_sets[index])});
  const auto position = parse_position(*start.position, rule_sets[index]);
  if (!position) return position.error();
  return Game(*position);
}

Result<Shot, rules::Objection> Game::read_move(std::string_view text) const {
  const auto shot = parse_shot(text);
  if (!shot) return rules::Objection{"a shot is STONE:DX,DY in whole numbers, such as 3:-500,24000"};
  if (shot->stone >= position_.board.rules.stones) return rules::Objection{"no stone has that number"};
  if (!position_.board.stones[to_move()][shot->stone]) return rules::Objection{"that stone has fallen"};
  return *shot;
}

std::optional<rules::Objection> Game::objection_to(Shot shot) {
  if (shot.dx == 0 && shot.dy == 0) return rules::Objection{"a pull cannot be zero"};
  if (shot.too_long()) return rules::Objection{"a pull is at most 26000 long"};
  return std::nullopt;
}

Shot Game::random_move(Random& random) const {
  while (true) {
    const Shot shot{random.between(0, position_.board.rules.stones - 1),
                    random.between(-longest_pull, longest_pull), random.between(-longest_pull, longest_pull)};
    if (position_.board.stones[to_move()][shot.stone] && !objection_to(shot)) return shot;
  }
}

void Game::play(Shot shot) {
  const Settled settled = settle(position_.board, position_.to_move, shot);
  history_.push_back({position_, shot, settled.time});
  position_ = next_position(position_, settled.board);
}

void Game::undo() {
  if (history_.empty()) return;
  position_ = history_.back().before;
  history_.pop_back();
}

std::chrono::milliseconds Game::settle_time() const {
  return history_.empty() ? std::chrono::milliseconds() : history_.back().settle_time;
}

void Game::describe_motion(JsonWriter& out) const {
  if (history_.empty()) {
    out.value(nullptr);
    return;
  }
  const Played& last = history_.back();
  write_motion(last.before.board, last.before.to_move, last.shot, out);
}

void Game::describe_state(JsonWriter& out) const {
  const Board& board = position_.board;
  const auto write_stone = [&](Side side, int number, Vec at) {
    out.field("side", side_names[side]).field("number", number);
    out.key("x").decimal(to_grid(at.x), grid_places);
    out.key("y").decimal(to_grid(at.y), grid_places);
  };
  out.key("stones").array([&] {
    for (const Side side : both_sides) {
      for (int number = 0; number < board.rules.stones; ++number) {
        if (const auto& at = board.stones[side][number]) out.object([&] { write_stone(side, number, *at); });
      }
    }
  });
  out.field("radius", board.rules.radius).field("moves_left", most_shots - position_.shots);
  describe_result(out);
}

void Game::describe_result(JsonWriter& out) const {
  out.key("score").object([&] {
    for (const Side side : both_sides) out.field(side_names[side], position_.board.count(side));
  });
}

}  // namespace daeguk::alkkagi
