#include "server/app/uci/time_management.hpp"

#include <algorithm>

namespace daeguk::app::uci {
namespace {

constexpr int move_horizon = 30;
constexpr int max_shares = 3;  // What an iteration that has begun may take, in shares.

// A share is what each move can have if the clock is to last. Byo-yomi cannot be saved, so all of it is used.
TimeLimits limits_for_clock(const Go& go, Side mover, milliseconds overhead) {
  const milliseconds none(0);
  const milliseconds left = go.time[mover].value_or(none);
  const milliseconds byoyomi = go.byoyomi.value_or(none);
  const int moves = go.moves_to_go > 0 ? std::min(go.moves_to_go, move_horizon) : move_horizon;
  const milliseconds share = left / moves + go.increment[mover] * 3 / 4;
  // The increment comes only after the move, so it is no reason to go near the flag.
  const milliseconds maximum =
      std::max(std::min(share * max_shares, left * 4 / 5) + byoyomi - overhead, none);
  // The next iteration takes about as long as all before it, so one begun at two thirds ends near the share.
  return {std::min(share * 2 / 3 + byoyomi, maximum), maximum};
}

}  // namespace

std::optional<TimeLimits> allocate_time(const Go& go, Side mover, milliseconds overhead, bool forced) {
  if (go.infinite) return std::nullopt;
  if (!go.time[mover] && !go.time[other(mover)] && !go.byoyomi) {
    return go.move_time ? std::optional(TimeLimits{*go.move_time, *go.move_time}) : std::nullopt;
  }
  const TimeLimits time_limits = limits_for_clock(go, mover, overhead);
  const milliseconds maximum = std::min(time_limits.maximum, go.move_time.value_or(time_limits.maximum));
  return TimeLimits{forced ? milliseconds(0) : std::min(time_limits.optimum, maximum), maximum};
}

void Stability::add_iteration(const std::string& best_move, engine::Score score) {
  fall_ = best_move_.empty() ? 0 : std::clamp(score_ - score, 0, 80);
  iterations_kept_ = best_move == best_move_ ? iterations_kept_ + 1 : 0;
  best_move_ = best_move;
  score_ = score;
}

milliseconds Stability::optimum_within(const TimeLimits& limits) const {
  if (limits.optimum == limits.maximum) return limits.optimum;  // Time that cannot be saved.
  const int percent = std::max(180 - 20 * iterations_kept_, 80) + fall_;
  return std::min(limits.optimum * percent / 100, limits.maximum);
}

}  // namespace daeguk::app::uci
