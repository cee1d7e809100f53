// Shares the I/O thread's time. Work runs at once until a time slice is used up. The rest then waits while
// the event loop polls its sockets, and is taken round-robin by client.
#pragma once

#include <chrono>
#include <concepts>
#include <functional>
#include <string>
#include <utility>

#include "server/core/fair_queue.hpp"

namespace daeguk {

class FairScheduler {
 public:
  using Duration = std::chrono::nanoseconds;
  using Work = std::function<void()>;

  static constexpr Duration time_slice = std::chrono::milliseconds(2);

  // `post` runs work in the loop's next turn. `clock` is monotonic.
  FairScheduler(std::function<void(Work)> post, std::function<Duration()> clock)
      : post_(std::move(post)), clock_(std::move(clock)) {}

  // One client's work runs in the order that it was given.
  void run(const std::string& client, std::invocable auto&& work) {
    if (posted_) {
      waiting_.push(client, std::forward<decltype(work)>(work));
      return;
    }
    begin_handler();
    work();
    spent_ += clock_() - handler_began_;
    if (spent_ >= time_slice) post_turn();
  }

  // The same, but never at once.
  void defer(const std::string& client, Work work);

  // For a handler that is no client's, so that `should_yield` holds in it too. In one that does not call
  // this, there is never time.
  void begin_handler() { handler_began_ = clock_(); }
  bool should_yield() const { return clock_() - handler_began_ >= time_slice; }

 private:
  void post_turn();
  void take_turn();

  std::function<void(Work)> post_;
  std::function<Duration()> clock_;
  FairQueue<Work> waiting_;
  Duration handler_began_{};
  Duration spent_{};  // On work that ran at once, since the last turn.
  bool posted_ = false;
};

}  // namespace daeguk
