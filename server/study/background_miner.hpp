// Mines the server's finished matches and its library for puzzles, on a thread of the lowest priority.
#pragma once

#include <functional>
#include <thread>

#include "server/core/timer_queue.hpp"
#include "server/store/study/puzzle_store.hpp"

namespace daeguk::study {

// It lives on the I/O thread. A batch that a stop cuts short is mined again after the next start.
class BackgroundMiner {
 public:
  // Runs work on the I/O thread, from any thread.
  using Post = std::function<void(std::function<void()>)>;

  BackgroundMiner(store::PuzzleStore& puzzles, TimerQueue& timers, Post post);

 private:
  void fetch_batch();
  void mine(store::MiningBatch batch);
  void rest(Millis time) { timer_.set(timers_.now().tick + time); }

  store::PuzzleStore& puzzles_;
  TimerQueue& timers_;
  Post post_;
  Timer timer_{timers_, [this] { fetch_batch(); }};
  std::jthread thread_;  // Last, so that it stops before the rest goes.
};

}  // namespace daeguk::study
