// When a flag falls or another deadline passes, and what follows. A move that comes too late loses on time
// among the other checks of a move, in `decide.cpp`.
#include <algorithm>

#include "server/match/decider.hpp"

namespace daeguk::match {

Expected<Journal> Decider::operator()(const Expire& expire) {
  if (!match_.overdue(now_)) return done();
  if (match_.is_withdrawn()) return abort(stopped_clock());
  if (match_.awaits_arrival()) {
    // In correspondence nobody need be there before their turn.
    const Side opponent = other(match_.to_move());
    const bool came = match_.seat(opponent).has_arrived || expire.seen[opponent] || match_.is_by_days();
    return came ? forfeit(match_.to_move(), no_show, stopped_clock()) : abort(stopped_clock());
  }
  if (match_.phase() == Phase::setup) return fix_setup(std::string(match_.game().setups.front()));
  const bool flagged = terms_.clock && match_.running() && match_.spent(now_) >= match_.allowance();
  return flagged ? forfeit(match_.to_move(), "timeout", Clock{}) : abort(stopped_clock());
}

std::optional<Tick> Match::deadline(Now now) const {
  if (phase_ == Phase::over || journal_.empty()) return std::nullopt;  // An empty one was never stored.
  const auto by_wall_clock = [&](Utc time) { return now.tick + (time - now.utc); };
  if (is_withdrawn()) return by_wall_clock(Utc{});
  if (phase_ == Phase::waiting) return by_wall_clock(abandoned_at());
  if (is_by_days() && !ai_to_move()) return by_wall_clock(turn_stored_at_ + terms_.clock->byoyomi);
  if (awaits_arrival()) return turn_began_ + terms_.tournament->no_show;
  if (phase_ == Phase::setup) return turn_began_ + limits_->setup_time;
  if (!terms_.clock) return by_wall_clock(abandoned_at());
  // With a game clock, the wall clock has no say. The AI's flag falls when it answers, since only then is its
  // thinking known apart from its queueing.
  const Millis longest = limits_->abandoned_after;
  return turn_began_ + (ai_to_move() ? longest : std::min(longest, allowance() + lag_allowance()));
}

bool Match::overdue(Now now) const {
  const auto due = deadline(now);
  return due && *due <= now.tick;
}

Millis Match::allowance() const { return terms_.clock->allowance(seats_[to_move()].clock); }

Millis Match::elapsed(Tick now) const {
  return ai_to_move() || no_show_in(now) ? Millis{} : std::max(Millis{}, now - turn_began_);
}

Millis Match::spent(Now now) const {
  if (!is_by_days() || ai_to_move()) return elapsed(now.tick);
  return std::max(Millis{}, now.utc - turn_stored_at_);
}

void Match::follow_wall_clock(Now now) {
  if (is_by_days() && !ai_to_move()) turn_began_ = now.tick - spent(now);
}

bool Match::awaits_arrival() const {
  return terms_.tournament && (phase_ == Phase::setup || phase_ == Phase::playing) &&
         !seats_[to_move()].has_arrived;
}

std::optional<Millis> Match::no_show_in(Tick now) const {
  if (!awaits_arrival() || is_by_days()) return std::nullopt;
  return std::max(Millis{}, turn_began_ + terms_.tournament->no_show - now);
}

Millis Match::setup_time_left(Tick now) const {
  const Millis allowed = is_by_days() ? terms_.clock->byoyomi : limits_->setup_time;
  return no_show_in(now).value_or(std::max(Millis{}, allowed - elapsed(now)));
}

void Match::expect_lag(PlayerId player, Millis lag) {
  if (running() && seats_[to_move()].player == player) expected_lag_ = std::max(expected_lag_, lag);
}

Millis Match::lag_allowance() const {
  return std::min(expected_lag_, seats_[to_move()].lag_quota.available());
}

Millis Match::lag_credit(Millis lag, Tick now) const {
  if (is_by_days()) return {};
  return std::min({lag, seats_[to_move()].lag_quota.available(), elapsed(now)});
}

bool Match::postpone_turn(PlayerId player, std::int64_t seq, Millis delay) {
  if (!running() || is_by_days() || seats_[to_move()].player != player || seq != turn_seq_ ||
      delay <= postponed_)
    return false;
  turn_began_ += delay - postponed_;
  postponed_ = delay;
  return true;
}

Utc Match::abandoned_at() const {
  if (phase_ == Phase::waiting) return terms_.created_at + limits_->join_within;
  return journal_.back().at + limits_->abandoned_after;
}

void Match::hold(Tick now, Millis longest) {
  if (is_by_days()) return;
  held_ = phase_ == Phase::playing && !ai_to_move() && !awaits_arrival();
  turn_began_ = held_ ? now + longest : now;
}

bool Match::resume_clock(PlayerId player, Tick now) {
  if (!held_ || now >= turn_began_ || seats_[to_move()].player != player) return false;
  held_ = false;
  turn_began_ = now;
  return terms_.clock.has_value();
}

}  // namespace daeguk::match
