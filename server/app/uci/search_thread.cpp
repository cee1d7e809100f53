#include "server/app/uci/search_thread.hpp"

#include <utility>

namespace daeguk::app::uci {

SearchThread::SearchThread(Search search, bool limited, const Go& go, std::optional<TimeLimits> time_limits,
                           Listener listener)
    : limited_(limited),
      go_(go),
      time_limits_(time_limits),
      listener_(std::move(listener)),
      clock_start_(go.ponder ? std::nullopt : std::optional(start_)),
      timer_(time_limits_ ? std::jthread([this] { run_timer(); }) : std::jthread()),
      thread_([this, work = std::move(search)] { think(work); }) {}

SearchThread::~SearchThread() {
  stop_.request_stop();
  const std::scoped_lock lock(mutex_);
  stop_received_ = true;
  changed_.notify_all();
}

void SearchThread::ponder_hit() {
  const std::scoped_lock lock(mutex_);
  if (!clock_start_) clock_start_ = Clock::now();
  changed_.notify_all();
}

void SearchThread::finish_if_limited() {
  std::unique_lock lock(mutex_);
  if (limited_ && !go_.infinite && clock_start_) changed_.wait(lock, [this] { return best_move_sent_; });
}

void SearchThread::think(const Search& search) {
  const Moves line = search(stop_.get_token(), [this](const SearchInfo& info) {
    const auto elapsed = std::chrono::floor<milliseconds>(Clock::now() - start_);
    listener_.iteration(info, elapsed);
    if (should_stop(info, elapsed)) stop_.request_stop();
  });
  // Under `infinite` and `ponder`, the protocol forbids a move until it is asked for, even if it mates.
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stop_received_ || (clock_start_ && !go_.infinite); });
  listener_.answer(line);
  best_move_sent_ = true;
  changed_.notify_all();
}

// Time spent pondering counts towards the optimum, and so is saved on the clock.
bool SearchThread::should_stop(const SearchInfo& info, milliseconds elapsed) {
  if (!info.lines.empty()) {
    const auto& best = info.lines.front();
    if (go_.mate && best.score > engine::max_eval && moves_to_end(best.score) <= *go_.mate) return true;
    stability_.add_iteration(best.moves.front(), best.score);
  }
  const std::scoped_lock lock(mutex_);
  return time_limits_ && clock_start_ && elapsed >= stability_.optimum_within(*time_limits_);
}

void SearchThread::run_timer() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stop_received_ || clock_start_; });
  if (stop_received_) return;
  changed_.wait_until(lock, *clock_start_ + time_limits_->maximum, [this] { return stop_received_; });
  stop_.request_stop();
}

}  // namespace daeguk::app::uci
