#include "shared-rules/reverse_chess/game.hpp"

#include <algorithm>

#include "shared-rules/reverse_chess/objections.hpp"

namespace daeguk::reverse_chess {
namespace {

constexpr EnumArray<Reason, std::string_view, 6> reason_names{
    {"bare-king", "checkmate", "lone-island", "stalemate", "repetition", "move-limit"}};

}  // namespace

Result<Game, rules::Objection> Game::open(const rules::Start& start) {
  if (!start.rules.empty() && start.rules != "standard")
    return rules::Objection{"the only rule set is standard"};
  if (!start.setups[black].empty() || !start.setups[white].empty())
    return rules::Objection{"reverse chess has no set-ups"};
  const auto setup = parse_fen(start.position.value_or(starting_fen));
  if (!setup) return setup.error();
  const auto position = Position::from(*setup);
  if (!position) return position.error();
  return Game(*position, setup->counters);
}

void Game::play(Move move) {
  const Piece captured = position().at(move.to);
  const bool quiet = captured == Piece::none && kind_of(position().at(move.from)) != Kind::pawn;
  Ply next{position().after(move), captured, quiet ? history_.back().quiet_run + 1 : 0, 1};
  for (int back = 4; back <= next.quiet_run; back += 2) {
    const Ply& earlier = history_[history_.size() - back];
    if (earlier.position.key() != next.position.key()) continue;
    next.occurrences = earlier.occurrences + 1;
    break;
  }
  history_.push_back(next);
}

std::optional<Reason> Game::ending() const {
  if (const auto reason = ending_of(position())) return reason;
  if (occurrences() >= 3) return Reason::repetition;
  if (moves_made() >= most_moves) return Reason::move_limit;
  return std::nullopt;
}

std::optional<rules::Outcome> Game::outcome() const {
  const auto reason = ending();
  if (!reason) return std::nullopt;
  return rules::Outcome{is_win(*reason) ? std::optional(to_move()) : std::nullopt, reason_names[*reason]};
}

std::string Game::position_text() const {
  fen::Counters counters = first_counters_;
  const int quiet_run = history_.back().quiet_run;
  counters.since_capture = quiet_run == moves_made() ? counters.since_capture + quiet_run : quiet_run;
  counters.move_number +=
      (moves_made() + (to_move() == white ? 1 : 0)) / 2;  // One for each of Black's moves.
  return to_fen({position().board(), to_move(), counters});
}

Result<Move, rules::Objection> Game::read_move(std::string_view text) const {
  const auto move = parse_move(text);
  if (!move)
    return rules::Objection{"a move is two squares from a1 to h8, such as e7e5, and q, r, b or n to promote"};
  if (auto objection = why_impossible(position(), *move)) return *std::move(objection);
  return *move;
}

std::optional<rules::Objection> Game::objection_to(Move move) const { return why_illegal(position(), move); }

void Game::describe_state(JsonWriter& out) const {
  const auto write_captures = [&](Side taker) {
    for (const Ply& ply : history_) {
      if (ply.captured == Piece::none || side_of(ply.captured) == taker) continue;
      const char letter = letter_of(ply.captured);
      out.value(std::string_view(&letter, 1));
    }
  };
  out.key("captured").object([&] {
    for (const Side side : both_sides) out.key(side_names[side]).array([&] { write_captures(side); });
  });
  out.field("must_capture", must_capture(position()));
  out.field("moves_left", std::max(most_moves - moves_made(), 0));
}

}  // namespace daeguk::reverse_chess
