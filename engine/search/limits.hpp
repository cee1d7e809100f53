// Time management for one search: its node and time limits, and the count of nodes against them.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <utility>

#include "engine/search/stop_signal.hpp"
#include "engine/strength.hpp"

namespace daeguk::engine {

class SearchLimits {
 public:
  // Threads that pass the same `shared_nodes` share the node limit.
  SearchLimits(const Strength& strength, StopSignal stop, std::atomic<std::uint64_t>* shared_nodes = nullptr)
      : node_limit_(strength.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
        time_limit_(strength.time ? Clock::duration(*strength.time) : Clock::duration::max()),
        stop_(stop),
        shared_nodes_(shared_nodes),
        next_poll_(std::min(poll_interval, node_limit_)) {}

  void count_node() {
    if (++nodes_ >= next_poll_) poll();
  }

  std::uint64_t nodes() const { return nodes_; }
  // With those of the other threads, as of their last polls.
  std::uint64_t total_nodes() const {
    return shared_nodes_ != nullptr ? shared_nodes_->load(std::memory_order_relaxed) + nodes_ - published_
                                    : nodes_;
  }
  // The hard limit. Once true, it stays true, and every score still being worked out is invalid.
  bool reached() const { return reached_; }
  // Half of a limit is used. Each iteration costs several times the one before, so no new one is started.
  bool soft_limit_reached() const {
    return reached_ || nodes_ >= node_limit_ / 2 || elapsed() >= time_limit_ / 2;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::uint64_t poll_interval = 2048;  // Well under a millisecond.
  static constexpr std::chrono::milliseconds move_overhead{10};

  Clock::duration elapsed() const { return Clock::now() - start_; }

  void poll() {
    if (shared_nodes_ != nullptr)
      shared_nodes_->fetch_add(nodes_ - std::exchange(published_, nodes_), std::memory_order_relaxed);
    const std::uint64_t left = node_limit_ - std::min(total_nodes(), node_limit_);
    next_poll_ = nodes_ + std::min(poll_interval, left);
    reached_ = left == 0 || stop_.stop_requested() || elapsed() >= time_limit_ - move_overhead;
  }

  Clock::time_point start_ = Clock::now();
  std::uint64_t node_limit_;
  Clock::duration time_limit_;
  StopSignal stop_;
  std::atomic<std::uint64_t>* shared_nodes_;
  std::uint64_t nodes_ = 0;
  std::uint64_t published_ = 0;
  std::uint64_t next_poll_;
  bool reached_ = false;
};

}  // namespace daeguk::engine
