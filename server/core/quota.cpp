#include "server/core/quota.hpp"

#include <algorithm>

namespace daeguk {

Quota::Ticket Quota::take(const std::string& key, std::size_t weight) {
  if (held(key) + weight > each_) return nullptr;
  Counts::value_type& entry = *counts_->try_emplace(key).first;
  entry.second += weight;
  const auto give_back = [counts = counts_](Counts::value_type* taken, std::size_t amount = 1) {
    taken->second -= amount;
    if (taken->second == 0) counts->erase(counts->find(taken->first));
  };
  if (weight == 1) return {&entry, give_back};  // Smaller, and each connection holds two.
  return {&entry, [give_back, weight](Counts::value_type* taken) { give_back(taken, weight); }};
}

std::size_t Quota::held(const std::string& key) const {
  const auto found = counts_->find(key);
  return found == counts_->end() ? 0 : found->second;
}

TokenBucket::TokenBucket(std::size_t count, Millis period, std::size_t burst)
    : per_millisecond_(static_cast<double>(count) / static_cast<double>(period.count())),
      burst_(static_cast<double>(burst)) {}

bool TokenBucket::take(Tick now) {
  const double spent = spent_by(now) + 1;
  if (spent > burst_) return false;
  spent_ = spent;
  counted_at_ = now;
  return true;
}

void TokenBucket::give_back() { spent_ = std::max(0.0, spent_ - 1); }

double TokenBucket::spent_by(Tick now) const {
  return std::max(0.0, spent_ - (per_millisecond_ * static_cast<double>((now - counted_at_).count())));
}

TokenBucket& RateLimiter::of(const std::string& key, Tick now) {
  // Forgetting each time the table has doubled keeps it as small as the last period's keys, at a constant
  // cost each.
  if (buckets_.size() > forget_at_) {
    std::erase_if(buckets_, [now](const auto& entry) { return entry.second.full(now); });
    forget_at_ = 2 * buckets_.size();
  }
  return buckets_.try_emplace(key, fresh_).first->second;
}

}  // namespace daeguk
