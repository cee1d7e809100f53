#include "engine/janggi/search/move_picker.hpp"

#include <utility>

namespace daeguk::engine::janggi {
namespace {

constexpr int merit_per_value = 16;  // A victim's value outweighs all but the strongest history.
constexpr int merit_of_a_safe_check = Merit::limit;
static_assert(3 * Merit::limit + merit_per_value * value_of(Kind::chariot) + merit_of_a_safe_check <
              RankedMoves::priority_limit);

}  // namespace

std::optional<Move> Picker::next() {
  switch (stage_) {
    case Stage::remembered:
      stage_ = Stage::list_captures;
      if (is_wanted(hints_.remembered)) return hints_.remembered;
      [[fallthrough]];
    case Stage::list_captures:
      list_captures();
      stage_ = Stage::captures;
      [[fallthrough]];
    case Stage::captures:
      if (const auto capture = next_sound_capture()) return capture;
      [[fallthrough]];
    case Stage::killer:
      stage_ = Stage::list_quiet;
      if (hints_.killer != hints_.remembered && victim_of(game_.position(), hints_.killer) == Kind::none &&
          is_wanted(hints_.killer))
        return hints_.killer;
      [[fallthrough]];
    case Stage::list_quiet:
      if (wants_quiet_) list_quiet_moves();
      stage_ = Stage::quiet;
      [[fallthrough]];
    case Stage::quiet:
      if (wants_quiet_ && !ranked_.empty()) return ranked_.take_best();
      stage_ = Stage::losing;
      [[fallthrough]];
    case Stage::losing:
      if (wants_losing_ && losing_given_ < losing_.size()) return losing_[losing_given_++];
  }
  return std::nullopt;
}

void Picker::drop_quiet_moves_but_checks() {
  if (std::exchange(checks_only_, true) || stage_ != Stage::quiet) return;
  ranked_.keep_only([this](Move move) { return checks_.include(move); });
}

bool Picker::is_wanted(Move hint) const {
  if (hint == Move{} || (!wants_quiet_ && victim_of(game_.position(), hint) == Kind::none)) return false;
  return is_legal(game_.position(), game_.rule_set(), hint);
}

void Picker::list_captures() {
  const Position& position = game_.position();
  for (const Move move :
       legal_moves_to(position, game_.rule_set(), position.pieces(other(game_.to_move())))) {
    if (move == hints_.remembered) continue;
    ranked_.add(move, merit_per_value * value_of(victim_of(position, move)) +
                          history_.of_capture(position, move) - points_of[kind_of(position.at(move.from))]);
  }
}

std::optional<Move> Picker::next_sound_capture() {
  while (!ranked_.empty()) {
    const Move capture = ranked_.take_best();
    if (!ideas_.exchanges || exchange_reaches(game_.position(), capture, 0)) return capture;
    losing_.add(capture);
  }
  return std::nullopt;
}

void Picker::list_quiet_moves() {
  const Position& position = game_.position();
  const Threats threats(position);
  attacked_ = threats.all;
  ranked_.clear();
  for (const Move move : game_.legal_moves()) {
    if (victim_of(position, move) != Kind::none || move == hints_.remembered || move == hints_.killer)
      continue;
    const bool checks = checks_.include(move);
    if (checks_only_ && !checks) continue;
    int priority = history_.of_quiet(position, move, hints_.follow_ups);
    if (ideas_.threats) {
      const Kind mover = kind_of(position.at(move.from));
      const Bitboard danger = threats.by_cheaper_than[mover];
      priority += merit_per_value * value_of(mover) * (int{danger.has(move.from)} - int{danger.has(move.to)});
      if (checks && !attacked_.has(move.to)) priority += merit_of_a_safe_check;
    }
    ranked_.add(move, priority);
  }
}

}  // namespace daeguk::engine::janggi
