#include "engine/janggi/search/move_picker.hpp"

#include <utility>

namespace daeguk::engine::janggi {
namespace {

constexpr int mvv_weight = 16;  // A victim's value outweighs all but the strongest history.
constexpr int safe_check_bonus = HistoryEntry::limit;
static_assert(3 * HistoryEntry::limit + mvv_weight * value_of(Kind::chariot) + safe_check_bonus <
              ScoredMoves::priority_limit);

}  // namespace

std::optional<Move> MovePicker::next() {
  switch (stage_) {
    case Stage::tt_move:
      stage_ = Stage::generate_captures;
      if (is_wanted(hints_.tt_move)) return hints_.tt_move;
      [[fallthrough]];
    case Stage::generate_captures:
      generate_captures();
      stage_ = Stage::good_captures;
      [[fallthrough]];
    case Stage::good_captures:
      if (const auto capture = next_good_capture()) return capture;
      [[fallthrough]];
    case Stage::killer:
      stage_ = Stage::generate_quiets;
      if (hints_.killer != hints_.tt_move && victim_of(game_.position(), hints_.killer) == Kind::none &&
          is_wanted(hints_.killer))
        return hints_.killer;
      [[fallthrough]];
    case Stage::generate_quiets:
      if (wants_quiet_) generate_quiets();
      stage_ = Stage::quiets;
      [[fallthrough]];
    case Stage::quiets:
      if (wants_quiet_ && !moves_.empty()) return moves_.take_best();
      stage_ = Stage::bad_captures;
      [[fallthrough]];
    case Stage::bad_captures:
      if (wants_bad_captures_ && next_bad_capture_ < bad_captures_.size())
        return bad_captures_[next_bad_capture_++];
  }
  return std::nullopt;
}

void MovePicker::skip_quiets_except_checks() {
  if (std::exchange(checks_only_, true) || stage_ != Stage::quiets) return;
  moves_.keep_only([this](Move move) { return checks_.gives_check(move); });
}

bool MovePicker::is_wanted(Move hint) const {
  if (hint == Move{} || (!wants_quiet_ && victim_of(game_.position(), hint) == Kind::none)) return false;
  return is_legal(game_.position(), game_.move_rules(), hint);
}

void MovePicker::generate_captures() {
  const Position& position = game_.position();
  for (const Move move :
       legal_moves_to(position, game_.move_rules(), position.pieces(other(game_.to_move())))) {
    if (move == hints_.tt_move) continue;
    moves_.add(move, mvv_weight * value_of(victim_of(position, move)) +
                         history_.capture_score(position, move) - points_of[kind_of(position.at(move.from))]);
  }
}

std::optional<Move> MovePicker::next_good_capture() {
  while (!moves_.empty()) {
    const Move capture = moves_.take_best();
    if (!features_.see || see_ge(game_.position(), capture, 0)) return capture;
    bad_captures_.add(capture);
  }
  return std::nullopt;
}

void MovePicker::generate_quiets() {
  const Position& position = game_.position();
  const Threats threats(position);
  attacked_ = threats.all;
  moves_.clear();
  for (const Move move : game_.legal_moves()) {
    if (victim_of(position, move) != Kind::none || move == hints_.tt_move || move == hints_.killer) continue;
    const bool checks = checks_.gives_check(move);
    if (checks_only_ && !checks) continue;
    int priority = history_.quiet_score(position, move, hints_.continuations);
    if (features_.threat_ordering) {
      const Kind mover = kind_of(position.at(move.from));
      const Bitboard danger = threats.by_cheaper_than[mover];
      priority += mvv_weight * value_of(mover) * (int{danger.has(move.from)} - int{danger.has(move.to)});
      if (checks && !attacked_.has(move.to)) priority += safe_check_bonus;
    }
    moves_.add(move, priority);
  }
}

}  // namespace daeguk::engine::janggi
