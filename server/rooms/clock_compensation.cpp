#include "server/rooms/clock_compensation.hpp"

#include <algorithm>
#include <utility>

namespace daeguk::rooms {

std::optional<match::PlayerId> timed_mover(const match::Match& match) {
  return match.terms().clock && !match.is_by_days() && match.running() ? match.seat(match.to_move()).player
                                                                       : std::nullopt;
}

void ClockCompensation::update_lag(match::Match& match) const {
  if (const auto mover = timed_mover(match)) match.expect_lag(*mover, presence_.lag_of(*mover));
}

// A match with a running clock leaves memory only when all the rooms are dropped, as they are at a restart.
void ClockCompensation::after_load(match::Match& match, Millis stalled_for, Now now) {
  stalls_refunded_ = stalled_for;
  const auto mover = match.seat(match.to_move()).player;
  if (mover && !presence_.online(*mover)) match.hold(now.tick);
  if (const auto longest = wait_for_both(match, now.utc)) match.hold(now.tick, *longest);
  update_lag(match);
}

bool ClockCompensation::after_own_stalls(match::Match& match, const Runtime& runtime) {
  const Millis stalled_for = runtime.stalled_for();
  const Millis stall = stalled_for - std::exchange(stalls_refunded_, stalled_for);
  if (stall > Millis{}) match.refund(stall, runtime.now().tick);
  return std::exchange(refund_unannounced_, false) || stall > Millis{};
}

void ClockCompensation::after_remote_stall(match::Match& match, match::PlayerId player, Millis stall,
                                           Tick now) {
  if (match.seat(match.to_move()).player != player) return;
  match.refund(stall, now);
  refund_unannounced_ = true;
}

bool ClockCompensation::after_commit(match::Match& match, std::optional<match::PlayerId> last_mover,
                                     Now now) const {
  const auto mover = timed_mover(match);
  if (!mover || mover == last_mover) return false;
  const auto longest = wait_for_both(match, now.utc);
  if (!longest && !presence_.in_grace_period(*mover, now.tick)) return false;
  match.hold(now.tick, longest.value_or(match.limits().restart_hold));
  return true;
}

bool ClockCompensation::after_presence_change(match::Match& match, match::PlayerId player, Now now) const {
  if (wait_for_both(match, now.utc)) return false;
  // There the clock may have waited for the other player.
  const match::PlayerId back = match.terms().hosted ? timed_mover(match).value_or(player) : player;
  return presence_.online(back) && match.resume_clock(back, now.tick);
}

std::optional<Millis> ClockCompensation::wait_for_both(const match::Match& match, Utc now) const {
  if (!match.terms().hosted || !timed_mover(match) || match.turn() >= 2) return std::nullopt;
  const Millis left = match.terms().created_at + match.limits().start_within - now;
  const auto is_there = [&](Side side) { return presence_.online(*match.seat(side).player); };
  if (left <= Millis{} || std::ranges::all_of(both_sides, is_there)) return std::nullopt;
  return std::min(left, match.limits().start_within);
}

bool ClockCompensation::after_lost_connection(match::Match& match, match::PlayerId player, Millis unnoticed,
                                              Tick now) const {
  if (timed_mover(match) != player) return false;
  presence_.online(player) ? match.refund(unnoticed, now) : match.hold(now);
  return true;
}

bool ClockCompensation::prevents_flag(match::Match& match, Tick now) const {
  if (!timed_mover(match) || !presence_.stopping()) return false;
  match.hold(now);
  return true;
}

void ClockCompensation::before_flag(const match::Match& match, std::function<void()> then) const {
  const auto mover = timed_mover(match);
  mover ? presence_.sync_with_server_of(*mover, std::move(then)) : then();
}

}  // namespace daeguk::rooms
