#include "shared-rules/alkkagi/notation.hpp"

#include <algorithm>

namespace daeguk::alkkagi {
namespace {

// Rounding to the grid may leave two touching stones this much too close, over a whole game.
constexpr double overlap_allowed = 1e-6;

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }
  bool at_digit() const { return !done() && rest_.front() >= '0' && rest_.front() <= '9'; }

  bool skip(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  // A number too large for any use reads as `huge`, to be refused for its size and not for its form.
  std::optional<int> whole() {
    constexpr int huge = 1'000'000;
    if (!at_digit()) return std::nullopt;
    int number = 0;
    while (at_digit()) number = std::min(number * 10 + take_digit(), huge);
    return number;
  }

  std::optional<int> integer() {
    const bool negative = skip('-');
    const auto size = whole();
    return size && negative ? -*size : size;
  }

  std::optional<Vec> place() {
    const auto x = coordinate();
    const auto y = x && skip(',') ? coordinate() : std::nullopt;
    if (!y) return std::nullopt;
    return Vec{*x, *y};
  }

 private:
  int take_digit() {
    const int digit = rest_.front() - '0';
    rest_.remove_prefix(1);
    return digit;
  }

  std::optional<double> coordinate() {
    const auto units = whole();
    if (!units) return std::nullopt;
    std::int64_t points = *units * grid_per_unit;
    if (skip('.')) {
      if (!at_digit()) return std::nullopt;
      for (std::int64_t worth = grid_per_unit / 10; worth > 0 && at_digit(); worth /= 10) {
        points += worth * take_digit();
      }
    }
    if (at_digit()) return std::nullopt;
    return from_grid(points);
  }

  std::string_view rest_;
};

// The standard library's formatting would double the WebAssembly module.
std::string decimal_text(std::int64_t units, int places = 0) {
  JsonWriter out;
  out.decimal(units, places);
  return out.take();
}

std::string stone_name(Side side, int number) {
  return std::string(side_names[side]) + "'s stone " + decimal_text(number);
}

Result<Stones, rules::Objection> read_stones(Reader& in, Side side, RuleSet rules) {
  Stones stones;
  for (int number = 0; number < rules.stones; ++number) {
    const bool dash = in.skip('-');
    const bool fallen = dash && !in.at_digit();
    if (!fallen) stones[number] = in.place();
    if (!fallen && !stones[number]) {
      return rules::Objection{stone_name(side, number) +
                              " must be X,Y from 0 to 1000 with at most 9 decimals, or - if it has fallen"};
    }
    if (stones[number] && (dash || !on_board(*stones[number]))) {
      return rules::Objection{stone_name(side, number) + " is off the board"};
    }
    if (in.skip(';') != (number + 1 < rules.stones)) {
      return rules::Objection{"these rules list " + decimal_text(rules.stones) +
                              " stones a side, with ; between them"};
    }
  }
  return stones;
}

std::optional<rules::Objection> find_overlap(const Board& board) {
  for (int first = 0; first < 2 * most_stones; ++first) {
    for (int second = first + 1; second < 2 * most_stones; ++second) {
      const Side first_side = both_sides[first / most_stones];
      const Side second_side = both_sides[second / most_stones];
      const auto& a = board.stones[first_side][first % most_stones];
      const auto& b = board.stones[second_side][second % most_stones];
      if (!a || !b || length(*a - *b) >= 2 * board.rules.radius - overlap_allowed) continue;
      return rules::Objection{stone_name(first_side, first % most_stones) + " overlaps " +
                              stone_name(second_side, second % most_stones)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string to_text(const Position& position) {
  std::string text;
  for (const Side side : both_sides) {
    for (int number = 0; number < position.board.rules.stones; ++number) {
      const auto& stone = position.board.stones[side][number];
      if (number > 0) text += ';';
      text += stone ? decimal_text(to_grid(stone->x), grid_places) + ',' +
                          decimal_text(to_grid(stone->y), grid_places)
                    : "-";
    }
    text += side == black ? '/' : ' ';
  }
  return text + (position.to_move == black ? "b " : "w ") + decimal_text(position.shots);
}

Result<Position, rules::Objection> parse_position(std::string_view text, RuleSet rules) {
  const rules::Objection malformed{
      "a position is black's stones, /, white's stones, b or w, and the shots made"};
  Reader in(text);
  Position position{.board = {.rules = rules}};
  for (const Side side : both_sides) {
    const auto stones = read_stones(in, side, rules);
    if (!stones) return stones.error();
    if (!in.skip(side == black ? '/' : ' ')) return malformed;
    position.board.stones[side] = *stones;
  }
  position.to_move = in.skip('w') ? white : black;
  if (position.to_move == black && !in.skip('b')) return malformed;
  const auto shots = in.skip(' ') ? in.whole() : std::nullopt;
  if (!shots || !in.done()) return malformed;
  if (*shots > most_shots) return rules::Objection{"a game has at most 200 shots"};
  position.shots = *shots;
  if (auto objection = find_overlap(position.board)) return *std::move(objection);
  return position;
}

std::string to_text(Shot shot) {
  return decimal_text(shot.stone) + ':' + decimal_text(shot.dx) + ',' + decimal_text(shot.dy);
}

std::optional<Shot> parse_shot(std::string_view text) {
  Reader in(text);
  const auto stone = in.whole();
  const auto dx = stone && in.skip(':') ? in.integer() : std::nullopt;
  const auto dy = dx && in.skip(',') ? in.integer() : std::nullopt;
  if (!dy || !in.done()) return std::nullopt;
  return Shot{*stone, *dx, *dy};
}

}  // namespace daeguk::alkkagi
