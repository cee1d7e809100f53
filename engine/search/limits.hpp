// What one search may spend: nodes and time, until someone asks it to stop.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>
#include <utility>

#include "engine/strength.hpp"

namespace daeguk::engine {

class Budget {
 public:
  // Threads that pass one `tally` share the limit on nodes.
  Budget(const Strength& strength, std::stop_token stop, std::atomic<std::uint64_t>* tally = nullptr)
      : node_limit_(strength.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
        time_limit_(strength.time ? Clock::duration(*strength.time) : Clock::duration::max()),
        stop_(std::move(stop)),
        tally_(tally),
        next_look_(std::min(nodes_between_looks, node_limit_)) {}

  void count_node() {
    if (++nodes_ >= next_look_) look();
  }

  std::uint64_t nodes() const { return nodes_; }
  // With those of the other threads, as of their last looks.
  std::uint64_t nodes_of_all() const {
    return tally_ != nullptr ? tally_->load(std::memory_order_relaxed) + nodes_ - tallied_ : nodes_;
  }
  // Once true, it stays true, and every score still being worked out is worthless.
  bool spent() const { return spent_; }
  // Each depth costs several times the one before, so a new one is not worth starting after this.
  bool half_spent() const { return spent_ || nodes_ >= node_limit_ / 2 || elapsed() >= time_limit_ / 2; }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::uint64_t nodes_between_looks = 2048;  // Well under a millisecond.
  static constexpr std::chrono::milliseconds time_to_answer{10};

  Clock::duration elapsed() const { return Clock::now() - start_; }

  void look() {
    if (tally_ != nullptr)
      tally_->fetch_add(nodes_ - std::exchange(tallied_, nodes_), std::memory_order_relaxed);
    const std::uint64_t left = node_limit_ - std::min(nodes_of_all(), node_limit_);
    next_look_ = nodes_ + std::min(nodes_between_looks, left);
    spent_ = left == 0 || stop_.stop_requested() || elapsed() >= time_limit_ - time_to_answer;
  }

  Clock::time_point start_ = Clock::now();
  std::uint64_t node_limit_;
  Clock::duration time_limit_;
  std::stop_token stop_;
  std::atomic<std::uint64_t>* tally_;
  std::uint64_t nodes_ = 0;
  std::uint64_t tallied_ = 0;
  std::uint64_t next_look_;
  bool spent_ = false;
};

}  // namespace daeguk::engine
