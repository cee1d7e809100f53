// The pool around a search that the test holds and releases, so that nothing depends on time.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <ostream>

#include <doctest/doctest.h>
#include <sys/resource.h>

#include "server/analysis/search_pool.hpp"

namespace daeguk::analysis {

using namespace engine;
using namespace std::chrono_literals;

template <class T>
class Channel {
 public:
  void send(T item) {
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
    changed_.notify_all();
  }

  // Waits for an item; gives up only when asked to stop.
  std::optional<T> receive(const std::stop_token& stop = {}) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait(lock, stop, [&] { return !items_.empty(); })) return std::nullopt;
    T item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<T> items_;
};

inline const Level quick_level{.name = "quick", .deep = false, .strength = {.depth = 1}};
inline const Level deep_level{.name = "deep", .deep = true, .strength = {.time = 3s}};

// One worker a group. A job is known by its seed; a deep one searches until it is released or stopped.
struct PoolFixture {
  struct Started {
    std::uint64_t id;
    Strength strength;
    int niceness;
    std::stop_token stop;
  };

  SearchResult search(const Job& job, const Strength& strength, const std::stop_token& stop) {
    started.send({job.seed, strength, getpriority(PRIO_PROCESS, 0), stop});
    if (job.level->deep) releases.receive(stop);
    return {std::to_string(job.seed)};
  }

  SearchPool::Post post() {
    return [this](std::function<void()> work) { posted.send(std::move(work)); };
  }
  void submit(Job job) {
    if (job.level == nullptr) job.level = &deep_level;
    pool->submit(std::move(job), [this](const Answer& answer) { answered += answer.move; });
  }
  void occupy_deep_worker(const std::stop_token& stop = {}) {
    submit({.seed = 0, .stop = stop});
    started.receive();
  }
  void run_posted() { (*posted.receive())(); }
  void finish(int jobs) {
    for (int job = 0; job < jobs; ++job) {
      releases.send(true);
      run_posted();
    }
  }

  Channel<Started> started;
  Channel<bool> releases;
  Channel<std::function<void()>> posted;
  std::string answered;
  std::optional<SearchPool> pool{std::in_place, SearchPool::Settings{.threads = 1, .max_waiting = 2}, post(),
                                 std::bind_front(&PoolFixture::search, this)};
};

}  // namespace daeguk::analysis
