// Coverage probes: how often each scenario was reached. A long run that never hits one of them fails.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "server/core/enum_names.hpp"

namespace daeguk::sim {

enum class Probe : std::uint8_t {
  step,
  request,
  move,
  ai_move,
  counted_result,
  uncounted_result,
  resent_move,
  second_connection,
  catch_up,
  slow_catch_up,
  pairing,
  rematch,
  withdrawn_challenge,
  accepted_invitation,
  late_abort,
  admin_command,
  concurrent_joins,
  race_to_mate,
  race_to_takeback,
  race_to_resignation,
  race_to_flag,
  move_beat_flag,
  credit_beat_flag,
  quota_ran_short,
  group_commit,
  failed_commit,
  failed_read,
  stale_read,
  late_search,
  clock_jump,
  crash_before_commit,
  crash_in_commit,
  crash_before_ack,
  crash_when_idle,
  audit,
  yield,
  days_ran_out,
  tournament_round,
  tournament_result,
  no_show,
  overruled_result,
  finished_tournament,
  indexed_matches,
  rated_puzzle,
  // Only in a cluster.
  stall,
  partition,
  lost_lease,
  lost_notification,
  lost_commit_answer,
  fenced_commit,
  takeover,
  read_without_lease,
};

inline constexpr Names<Probe, 52> probe_names{{
    "steps",
    "requests",
    "moves by humans",
    "moves by the AI",
    "results that count",
    "results that do not",
    "stored moves sent again",
    "second connections of one user",
    "watches with events to catch up on",
    "catch-ups that waited for a slow reader",
    "seats from a seek or a rematch",
    "rematches",
    "exclusive challenges withdrawn",
    "challenges by name accepted",
    "aborts that came too late",
    "admin commands carried out",
    "concurrent joins",
    "four-way races won by the last move",
    "four-way races won by the takeback",
    "four-way races won by the resignation",
    "four-way races won by the flag",
    "moves that came in time and were stored after it",
    "moves that only their lag credit made in time",
    "credits that the quota cut short",
    "group commits of several matches",
    "transactions that failed to write",
    "transactions that failed to read",
    "reads answered after a later commit",
    "searches that ended after their turn",
    "jumps of the wall clock",
    "crashes with a commit queued",
    "crashes during a commit",
    "crashes between a commit and its acknowledgement",
    "crashes with every commit acknowledged",
    "runs of `daeguk check`",
    "time slices that ran out",
    "flags that fell after days",
    "rounds of tournaments",
    "results that a tournament heard",
    "forfeits by no-show",
    "results that an organiser set",
    "tournaments that ended",
    "batches of matches indexed for the explorer",
    "first attempts at a puzzle",
    "stalls of a server",
    "partitions of a server from the database",
    "leases lost by a running server",
    "connections reset with notifications on their way",
    "answers to a commit that were lost",
    "commits that the fence refused",
    "matches taken over",
    "finished matches read with no owner",
}};

// A cluster's disk never fails, and its clocks are not modelled exactly enough to stage a race with the flag.
inline bool is_reachable(Probe probe, bool clustered) {
  using enum Probe;
  constexpr std::array only_alone{race_to_mate,    race_to_takeback, race_to_resignation, race_to_flag,
                                  move_beat_flag,  credit_beat_flag, failed_commit,       failed_read,
                                  crash_in_commit, slow_catch_up};
  return clustered ? std::ranges::count(only_alone, probe) == 0 : probe < stall;
}

class Coverage {
 public:
  void hit(Probe probe) { ++counts_[static_cast<std::size_t>(probe)]; }
  std::int64_t operator[](Probe probe) const { return counts_[static_cast<std::size_t>(probe)]; }

 private:
  std::array<std::int64_t, probe_names.all.size()> counts_{};
};

}  // namespace daeguk::sim
