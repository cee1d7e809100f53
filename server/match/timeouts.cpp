// When a flag falls or another deadline passes, and what follows. A move that comes too late loses on time
// among the other checks of a move, in `decide.cpp`.
#include <algorithm>

#include "server/match/decider.hpp"

namespace daeguk::match {

Expected<Journal> Decider::operator()(const Expire& /*expire*/) {
  if (!match_.overdue(now_)) return done();
  if (match_.phase() == Phase::setup) return fix_setup(std::string(match_.game().setups.front()));
  const bool flagged = terms_.clock && match_.running() && match_.elapsed(now_.tick) >= match_.allowance();
  return flagged ? forfeit(match_.to_move(), "timeout", Clock{}) : abort(stopped_clock());
}

std::optional<Tick> Match::deadline(Now now) const {
  if (phase_ == Phase::over || journal_.empty()) return std::nullopt;  // An empty one was never stored.
  if (phase_ == Phase::setup) return turn_began_ + limits_->setup_time;
  if (phase_ == Phase::waiting || !terms_.clock) return now.tick + (abandoned_at() - now.utc);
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
  return ai_to_move() ? Millis{} : std::max(Millis{}, now - turn_began_);
}

void Match::expect_lag(PlayerId player, Millis lag) {
  if (running() && seats_[to_move()].player == player) expected_lag_ = std::max(expected_lag_, lag);
}

Millis Match::lag_allowance() const {
  return std::min(expected_lag_, seats_[to_move()].lag_quota.available());
}

Millis Match::lag_credit(Millis lag, Tick now) const {
  return std::min({lag, seats_[to_move()].lag_quota.available(), elapsed(now)});
}

bool Match::postpone_turn(PlayerId player, std::int64_t seq, Millis delay) {
  if (!running() || seats_[to_move()].player != player || seq != turn_seq_ || delay <= postponed_)
    return false;
  turn_began_ += delay - postponed_;
  postponed_ = delay;
  return true;
}

Utc Match::abandoned_at() const {
  if (phase_ == Phase::waiting) return withdrawn_ ? Utc{} : terms_.created_at + limits_->join_within;
  return journal_.back().at + limits_->abandoned_after;
}

void Match::hold(Tick now, Millis longest) {
  held_ = phase_ == Phase::playing && !ai_to_move();
  turn_began_ = held_ ? now + longest : now;
}

bool Match::resume_clock(PlayerId player, Tick now) {
  if (!held_ || now >= turn_began_ || seats_[to_move()].player != player) return false;
  held_ = false;
  turn_began_ = now;
  return terms_.clock.has_value();
}

}  // namespace daeguk::match
