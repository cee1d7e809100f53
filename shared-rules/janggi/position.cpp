#include "shared-rules/janggi/position.hpp"

#include <initializer_list>

#include "shared-rules/random.hpp"

namespace daeguk::janggi {
namespace {

constexpr BySide<std::string_view> side_titles{{"Cho", "Han"}};
constexpr ByKind<int> full_set{{0, 5, 2, 2, 2, 2, 2, 1}};

rules::Objection fault_of(Side side, std::initializer_list<std::string_view> words) {
  std::string why(side_titles[side]);
  for (const std::string_view word : words) why += word;
  return {why};
}

std::optional<rules::Objection> fault_in_army(const Position& position, Side side) {
  if (!position.pieces(side, Kind::king)) return fault_of(side, {" has no king"});
  for (const Kind kind : all_kinds) {
    if (position.pieces(side, kind).count() > full_set[kind]) {
      return fault_of(side, {" has too many ", kind_names[kind], "s"});
    }
  }
  for (const Kind kind : {Kind::king, Kind::guard}) {
    for (const Square square : position.pieces(side, kind)) {
      if (!in_palace(side, square))
        return fault_of(side, {"'s ", kind_names[kind], " is outside its palace"});
    }
  }
  return std::nullopt;
}

}  // namespace

KeyParts::KeyParts() {
  Random random(0);
  for (auto& squares : piece.values) {
    for (std::uint64_t& part : squares.values) part = random.next();
  }
  han_to_move = random.next();
}

Result<Position, rules::Objection> Position::from(const Setup& setup, RuleSet rule_set) {
  Position position;
  for (const Square square : whole_board) {
    if (setup.board[square] != Piece::none) position.put(setup.board[square], square);
  }
  if (setup.to_move == han) position.switch_sides();

  for (const Side side : both_sides) {
    if (auto fault = fault_in_army(position, side)) return *std::move(fault);
    position.kings_[side] = position.pieces(side, Kind::king).first();
  }
  const Side waiting = other(setup.to_move);
  if (position.in_check(waiting)) return fault_of(waiting, {" is in check but it is not its move"});
  if (rule_set == RuleSet::no_facing && position.kings_face()) {
    return rules::Objection{"the kings face each other, which this rule set forbids"};
  }
  return position;
}

}  // namespace daeguk::janggi
