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

class Thinking {
 public:
  // Writes a line. Any thread may call it.
  using Say = std::function<void(const std::string& line)>;

  // With no moves to choose among, the answer is "(none)". Nothing may clear or replace the memory meanwhile.
  Thinking(engine::janggi::Assignment assignment, const Go& go, std::optional<TimePlan> plan,
           engine::janggi::Memory& memory, Say say);
  // Stops the search, and waits until its move has been said.
  ~Thinking();

  // The expected move was played, so the clock starts.
  void ponder_hit();
  // Waits for the move, unless only `stop` would bring it.
  void finish_if_limited();

 private:
  using Clock = std::chrono::steady_clock;

  void think(engine::janggi::Memory& memory);
  void report(const engine::janggi::Progress& progress);
  bool has_enough(const engine::janggi::Progress& progress, milliseconds elapsed);
  void keep_time();

  const Clock::time_point start_ = Clock::now();
  const engine::janggi::Assignment assignment_;
  const Go go_;
  const std::optional<TimePlan> plan_;
  const Say say_;
  std::stop_source stop_;

  std::mutex mutex_;                                     // For the next three.
  std::optional<Clock::time_point> on_the_clock_since_;  // None while pondering.
  bool dismissed_ = false;
  bool answered_ = false;
  std::condition_variable changed_;

  // Last, so that they start after the rest exists and end before it goes.
  std::jthread timer_;
  std::jthread searcher_;
};

}  // namespace daeguk::app::uci
