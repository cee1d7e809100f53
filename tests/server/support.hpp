// What the server's tests share.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

#include <doctest/doctest.h>

#include "server/core/refusal.hpp"
#include "server/core/runtime.hpp"
#include "server/core/time.hpp"

namespace daeguk::test {

using namespace std::chrono_literals;

// A Wednesday, at noon in Seoul.
inline constexpr Utc wednesday_noon = std::chrono::sys_days(std::chrono::year(2026) / 3 / 4) + 3h;

// "ok", or the refusal's code.
template <class T>
std::string code_of(const Expected<T>& result) {
  return std::string(result ? "ok" : name(result.error().code));
}

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Stands in for the I/O thread: other threads post to it, and the test's own thread runs what they post.
class TaskQueue {
 public:
  void post(std::function<void()> work) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(work));
    arrived_.notify_one();
  }

  void run_until(const std::function<bool()>& finished) {
    while (!finished()) {
      std::unique_lock lock(mutex_);
      arrived_.wait(lock, [this] { return !waiting_.empty(); });
      const auto work = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      work();
    }
  }

  // Calls `start` with a callback, and returns what that is given.
  template <class T>
  Expected<T> await(const std::function<void(Done<T>)>& start) {
    std::optional<Expected<T>> result;
    start([&](Expected<T> answer) { result.emplace(std::move(answer)); });
    run_until([&] { return result.has_value(); });
    return std::move(*result);
  }

  void discard() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::function<void()>> waiting_;
};

// For a test that needs only its clock and its timer.
struct IdleRuntime : Runtime {
  bool should_yield() override { return false; }
  void defer(const std::string& client, std::function<void()> /*work*/) override { FAIL(client); }
  Millis stalled_for() const override { return {}; }
  void report(const std::string& fault) override { FAIL(fault); }
};

}  // namespace daeguk::test
