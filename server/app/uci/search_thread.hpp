// One `go`: a search in the background, its clock, its reports and its one answer.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "server/app/uci/game_engine.hpp"
#include "server/app/uci/time_management.hpp"

namespace daeguk::app::uci {

class SearchThread {
 public:
  // Both are called on the search's thread.
  struct Listener {
    std::function<void(const SearchInfo& info, milliseconds elapsed)> iteration;
    std::function<void(const Moves& best_line)> answer;
  };
  using Search = std::function<Moves(const std::stop_token& stop, const Report& report)>;

  // `limited` says whether the search ends by itself.
  SearchThread(Search search, bool limited, const Go& go, std::optional<TimeLimits> time_limits,
               Listener listener);
  // Stops the search, and waits until it has answered.
  ~SearchThread();

  // The expected move was played, so the clock starts.
  void ponder_hit();
  // Waits for the move, unless only `stop` would bring it.
  void finish_if_limited();

 private:
  using Clock = std::chrono::steady_clock;

  void think(const Search& search);
  bool should_stop(const SearchInfo& info, milliseconds elapsed);
  void run_timer();

  const Clock::time_point start_ = Clock::now();
  const bool limited_;
  const Go go_;
  const std::optional<TimeLimits> time_limits_;
  const Listener listener_;
  Stability stability_;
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

// Of a decisive score: the moves of the side that wins.
inline int moves_to_end(engine::Score score) { return (engine::plies_to_end(score) + 1) / 2; }

}  // namespace daeguk::app::uci
