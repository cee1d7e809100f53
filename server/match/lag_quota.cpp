#include "server/match/lag_quota.hpp"

#include "server/core/lag.hpp"

namespace daeguk::match {
namespace {

Millis largest_credit(const TimeControl& control) {
  const Millis each_move = control.increment + (control.periods > 0 ? control.byoyomi : Millis{});
  const auto seconds = (control.main + (lag::expected_moves * each_move)) / std::chrono::seconds(1);
  return std::min(lag::max_credit, lag::base_credit + (seconds * lag::credit_per_second));
}

}  // namespace

LagQuota::LagQuota(const TimeControl& control)
    : per_move_(largest_credit(control)), left_(lag::quota_credits * per_move_) {}

void LagQuota::refill() {
  left_ = std::min(lag::quota_credits * per_move_, left_ + (per_move_ * lag::Refill::num / lag::Refill::den));
}

}  // namespace daeguk::match
