// One `go`: a search in the background, its clock, its `info` lines and its one `bestmove`.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "engine/janggi/smp/lazy_smp.hpp"
#include "server/app/uci/time_management.hpp"

namespace daeguk::app::uci {

class SearchThread {
 public:
  // Writes a line. Any thread may call it.
  using Send = std::function<void(const std::string& line)>;

  // With no moves to choose among, the answer is "(none)". Nothing may clear or replace the memory meanwhile.
  SearchThread(engine::janggi::SearchRequest request, const Go& go, std::optional<TimeLimits> time_limits,
               engine::janggi::SearchMemory& memory, Send send);
  // Stops the search, and waits until its `bestmove` has been sent.
  ~SearchThread();

  // The expected move was played, so the clock starts.
  void ponder_hit();
  // Waits for the move, unless only `stop` would bring it.
  void finish_if_limited();

 private:
  using Clock = std::chrono::steady_clock;

  void think(engine::janggi::SearchMemory& memory);
  void report(const engine::janggi::SearchInfo& info);
  bool should_stop(const engine::janggi::SearchInfo& info, milliseconds elapsed);
  void run_timer();

  const Clock::time_point start_ = Clock::now();
  const engine::janggi::SearchRequest request_;
  const Go go_;
  const std::optional<TimeLimits> time_limits_;
  const Send send_;
  std::stop_source stop_;

  std::mutex mutex_;                              // For the next three.
  std::optional<Clock::time_point> clock_start_;  // None while pondering.
  bool stop_received_ = false;
  bool best_move_sent_ = false;
  std::condition_variable changed_;

  // Last, so that they start after the rest exists and end before it goes.
  std::jthread timer_;
  std::jthread thread_;
};

}  // namespace daeguk::app::uci
