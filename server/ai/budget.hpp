// What one search may spend: nodes and time, until someone asks it to stop.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>
#include <utility>

#include "server/ai/strength.hpp"

namespace daeguk::ai {

class Budget {
 public:
  Budget(const Strength& strength, std::stop_token stop)
      : node_limit_(strength.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
        time_limit_(strength.time ? Clock::duration(*strength.time) : Clock::duration::max()),
        stop_(std::move(stop)),
        next_look_(std::min(nodes_between_looks, node_limit_)) {}

  void count_node() {
    if (++nodes_ < next_look_) return;
    next_look_ = std::min(nodes_ + nodes_between_looks, node_limit_);
    spent_ = nodes_ >= node_limit_ || stop_.stop_requested() || elapsed() >= time_limit_ - time_to_answer;
  }

  std::uint64_t nodes() const { return nodes_; }
  // Once true, it stays true, and every score still being worked out is worthless.
  bool spent() const { return spent_; }
  // Each depth costs several times the one before, so a new one is not worth starting after this.
  bool half_spent() const { return spent_ || nodes_ >= node_limit_ / 2 || elapsed() >= time_limit_ / 2; }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::uint64_t nodes_between_looks = 2048;  // Well under a millisecond.
  static constexpr std::chrono::milliseconds time_to_answer{10};

  Clock::duration elapsed() const { return Clock::now() - start_; }

  Clock::time_point start_ = Clock::now();
  std::uint64_t node_limit_;
  Clock::duration time_limit_;
  std::stop_token stop_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_;
  bool spent_ = false;
};

}  // namespace daeguk::ai
