// Two ways to ration a client: how many at once, and how often.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/core/time.hpp"

namespace daeguk {

// Lets each key hold tickets of so much weight at once.
class Quota {
 public:
  // Given back when its last copy goes, which may be after the quota has. Null means refused.
  using Ticket = std::shared_ptr<const void>;

  explicit Quota(std::size_t each) : each_(each) {}

  [[nodiscard]] Ticket take(const std::string& key, std::size_t weight = 1);
  std::size_t held(const std::string& key) const;

 private:
  using Counts = std::unordered_map<std::string, std::size_t>;

  std::size_t each_;
  std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

// A token bucket: `burst` at once, then `count` in each `period`.
class TokenBucket {
 public:
  TokenBucket(std::size_t count, Millis period, std::size_t burst);

  [[nodiscard]] bool take(Tick now);
  void give_back();
  // Whether it has refilled, and so may be forgotten.
  bool full(Tick now) const { return spent_by(now) == 0; }

 private:
  double spent_by(Tick now) const;

  double per_millisecond_;
  double burst_;
  double spent_ = 0;
  Tick counted_at_;
};

// A token bucket for each key, which allows so many in each period, and as many at once.
class RateLimiter {
 public:
  RateLimiter(std::size_t count, Millis period) : fresh_(count, period, count) {}

  TokenBucket& of(const std::string& key, Tick now);

 private:
  TokenBucket fresh_;
  std::unordered_map<std::string, TokenBucket> buckets_;
  std::size_t forget_at_ = 0;
};

}  // namespace daeguk
