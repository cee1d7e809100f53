// A thread of low priority for what takes milliseconds: drawing a board, or replaying games. Addresses take
// turns.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "server/core/fair_queue.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"

namespace daeguk::api {

class BackgroundWorker {
 public:
  // Runs work on the I/O thread, from any thread.
  using Post = std::function<void(std::function<void()>)>;

  explicit BackgroundWorker(Post post);

  // `done` is called on the I/O thread; at once, if too much is waiting.
  template <class T>
  void run(const std::string& client, std::function<Expected<T>()> work, const Done<T>& done) {
    const auto result = std::make_shared<std::optional<Expected<T>>>();
    const auto refusal = enqueue(
        client, [result, work = std::move(work)] { result->emplace(work()); },
        [result, done](const std::optional<Refusal>& fault) {
          fault ? done(*fault) : done(std::move(**result));
        });
    if (refusal) done(*refusal);
  }

 private:
  struct Job {
    std::function<void()> work;
    std::function<void(const std::optional<Refusal>& fault)> then;
    Quota::Ticket place;
  };

  static constexpr std::size_t most_waiting = 1024;

  std::optional<Refusal> enqueue(const std::string& client, decltype(Job::work) work,
                                 decltype(Job::then) then);
  void serve(const std::stop_token& closing);

  Post post_;
  Quota places_{most_waiting};
  std::mutex mutex_;
  std::condition_variable_any wake_;
  FairQueue<Job> waiting_;
  std::jthread thread_;  // Last, so that it stops before the rest goes.
};

}  // namespace daeguk::api
