#include "server/app/uci/time_management.hpp"

#include <algorithm>

namespace daeguk::app::uci {
namespace {

constexpr int moves_to_plan_for = 30;
constexpr int most_shares = 3;  // What a depth that has begun may take, in shares.

// A share is what each move can have if the clock is to last. Byo-yomi cannot be saved, so all of it is used.
TimePlan plan_for_clock(const Go& go, Side mover, milliseconds overhead) {
  const milliseconds none(0);
  const milliseconds left = go.time[mover].value_or(none);
  const milliseconds byoyomi = go.byoyomi.value_or(none);
  const int moves = go.moves_to_go > 0 ? std::min(go.moves_to_go, moves_to_plan_for) : moves_to_plan_for;
  const milliseconds share = left / moves + go.increment[mover] * 3 / 4;
  // The increment comes only after the move, so it is no reason to go near the flag.
  const milliseconds most = std::max(std::min(share * most_shares, left * 4 / 5) + byoyomi - overhead, none);
  // The next depth takes about as long as all before it, so one begun at two thirds ends near the share.
  return {std::min(share * 2 / 3 + byoyomi, most), most};
}

}  // namespace

std::optional<TimePlan> plan_time(const Go& go, Side mover, milliseconds overhead, bool forced) {
  if (go.infinite) return std::nullopt;
  if (!go.time[mover] && !go.time[other(mover)] && !go.byoyomi) {
    return go.move_time ? std::optional(TimePlan{*go.move_time, *go.move_time}) : std::nullopt;
  }
  const TimePlan plan = plan_for_clock(go, mover, overhead);
  const milliseconds most = std::min(plan.most, go.move_time.value_or(plan.most));
  return TimePlan{forced ? milliseconds(0) : std::min(plan.enough, most), most};
}

}  // namespace daeguk::app::uci
