#include "shared-rules/janggi/game.hpp"

#include <algorithm>
#include <limits>

#include "shared-rules/janggi/objections.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::janggi {
namespace {

constexpr int deom_tenths = 15;
constexpr EnumArray<Reason, std::string_view, 6> reason_names{
    {"bikjang", "double-pass", "checkmate", "bare-king", "repetition", "move-limit"}};

template <class Count>
Count one_more(Count count) {
  return count == std::numeric_limits<Count>::max() ? count : static_cast<Count>(count + 1);
}

std::optional<RuleSet> find_rule_set(std::string_view name) {
  if (name.empty()) return RuleSet::standard;
  const auto index = std::ranges::find(rule_set_names, name) - rule_set_names.begin();
  if (index == std::ssize(rule_set_names)) return std::nullopt;
  return static_cast<RuleSet>(index);
}

void write_captures(std::span<const Ply> history, Side taker, JsonWriter& out) {
  for (const Ply& ply : history) {
    if (ply.captured == Piece::none || side_of(ply.captured) == taker) continue;
    const char letter = letter_of(ply.captured);
    out.value(std::string_view(&letter, 1));
  }
}

}  // namespace

Game::Game(const Position& position, RuleSet rule_set, Counters counters)
    : position_(position),
      rule_set_(rule_set),
      first_counters_(counters),
      history_{{.key = position.key(),
                .check = position.in_check(position.to_move()),
                .occurrences = 1,
                .move_rules = rule_set}} {}

Result<Game, rules::Objection> Game::open(const rules::Start& start) {
  const auto rule_set = find_rule_set(start.rules);
  if (!rule_set)
    return rules::Objection{
        "a rule set is standard, no-facing, modern, association, federation or traditional"};
  const auto setup =
      start.position ? parse_fen(*start.position) : starting_setup(start.setups, start.handicap);
  if (!setup) return setup.error();
  const auto position = Position::from(*setup, *rule_set);
  if (!position) return position.error();
  return Game(*position, *rule_set, setup->counters);
}

void Game::play(Move move) {
  const RuleSet reply_rules = rule_set_for_reply(position_, move, rule_set_);
  const Piece captured = position_.play(move);
  const std::uint16_t quiet_run = captured == Piece::none ? one_more(history_.back().quiet_run) : 0;
  std::uint8_t occurrences = 1;
  for (std::size_t back = 2; back <= quiet_run; back += 2) {
    const Ply& earlier = history_[history_.size() - back];
    if (earlier.key != position_.key()) continue;
    occurrences = one_more(earlier.occurrences);
    break;
  }
  history_.push_back(
      {position_.key(), move, captured, position_.in_check(to_move()), quiet_run, occurrences, reply_rules});
}

std::optional<rules::Outcome> Game::outcome() const {
  const auto end = ending();
  if (!end) return std::nullopt;
  return rules::Outcome{end->drawn ? std::nullopt : std::optional(end->winner), reason_names[end->reason],
                        end->on_points ? rules::Victory::points : rules::Victory::complete};
}

std::string Game::position_text() const {
  Counters counters = first_counters_;
  const int quiet_run = history_.back().quiet_run;
  counters.since_capture = quiet_run == moves_made() ? counters.since_capture + quiet_run : quiet_run;
  counters.move_number += (moves_made() + (to_move() == cho ? 1 : 0)) / 2;  // One for each of Han's moves.
  return to_fen({position_.board(), to_move(), counters});
}

Result<Move, rules::Objection> Game::read_move(std::string_view text) const {
  auto move = text == "pass" || text == "한수쉼" ? pass() : parse_move(text);
  if (const auto recorded = move ? std::nullopt : parse_recorded_move(text)) {
    if (recorded->piece != Kind::none && recorded->piece != kind_of(position_.board()[recorded->move.from]))
      return rules::Objection{"that piece is not on " + to_text(recorded->move.from)};
    move = recorded->move;
  }
  if (!move) return rules::Objection{"a move is two points from a1 to i10, such as b1c3, or pass"};
  if (auto objection = why_impossible(position_, *move)) return *std::move(objection);
  return *move;
}

std::optional<rules::Objection> Game::objection_to(Move move) const {
  return why_illegal(position_, move_rules(), move);
}

void Game::describe_state(JsonWriter& out) const {
  describe_result(out);
  out.key("captured").object([&] {
    for (const Side side : both_sides)
      out.key(side_names[side]).array([&] { write_captures(history_, side, out); });
  });
  out.field("bikjang", in_bikjang());
  out.field("moves_left", std::max(moves_left(), 0));
}

void Game::describe_result(JsonWriter& out) const {
  out.key("score").object([&] {
    for (const Side side : both_sides) {
      out.key(side_names[side]).decimal(10 * position_.points(side) + (side == han ? deom_tenths : 0), 1);
    }
  });
}

}  // namespace daeguk::janggi
