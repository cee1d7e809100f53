// How often each situation came about. A run in which one never did has not tested it, and fails.
#pragma once

#include <array>
#include <cstdint>

#include "server/core/names.hpp"

namespace daeguk::sim {

enum class Seen : std::uint8_t {
  step,
  request,
  move,
  ai_move,
  counted_result,
  uncounted_result,
  resent_move,
  second_tab,
  catch_up,
  slow_catch_up,
  pairing,
  rematch,
  order,
  two_joins,
  race_to_mate,
  race_to_takeback,
  race_to_resignation,
  race_to_flag,
  move_beat_flag,
  shared_commit,
  failed_commit,
  failed_read,
  read_overtaken,
  late_search,
  wall_jump,
  crash_before_commit,
  crash_in_commit,
  crash_before_answer,
  crash_at_rest,
  check,
};

inline constexpr Names<Seen, 30> seen_names{{
    "steps",
    "requests",
    "moves by people",
    "moves by the AI",
    "results that count",
    "results that do not",
    "stored moves sent again",
    "second tabs",
    "watches with events to catch up on",
    "catch-ups that waited for a slow reader",
    "seats from a seek or a rematch",
    "rematches",
    "operator's orders carried out",
    "two joins at once",
    "four-way races won by the last move",
    "four-way races won by the takeback",
    "four-way races won by the resignation",
    "four-way races won by the flag",
    "moves that came in time and were stored after it",
    "commits shared by several matches",
    "transactions that failed to write",
    "transactions that failed to read",
    "reads answered after a later commit",
    "searches that ended after their turn",
    "jumps of the wall clock",
    "crashes with a commit waiting",
    "crashes in the midst of a commit",
    "crashes between a commit and its answer",
    "crashes with every commit answered",
    "runs of `daeguk check`",
}};

class Census {
 public:
  void count(Seen seen) { ++counts_[static_cast<std::size_t>(seen)]; }
  std::int64_t operator[](Seen seen) const { return counts_[static_cast<std::size_t>(seen)]; }

 private:
  std::array<std::int64_t, seen_names.all.size()> counts_{};
};

}  // namespace daeguk::sim
