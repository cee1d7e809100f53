// How much network lag one side may still be credited. As on lichess, credits come from a quota that each
// move partly refills, since a client can make its lag look as long as it likes.
#pragma once

#include <algorithm>

#include "server/match/clock.hpp"

namespace daeguk::match {

class LagQuota {
 public:
  // With no clock there is nothing to credit.
  LagQuota() = default;
  explicit LagQuota(const TimeControl& control);

  // The most that the next move can be credited.
  Millis available() const { return std::min(per_move_, left_); }
  void spend(Millis credit) { left_ -= std::clamp(credit, Millis{}, left_); }
  void refill();

 private:
  Millis per_move_{};
  Millis left_{};
};

}  // namespace daeguk::match
