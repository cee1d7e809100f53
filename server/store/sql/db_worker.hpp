// One connection on its own thread. Work that queued up during one transaction shares the next: group commit.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/store/sql/connection.hpp"

namespace daeguk::store {

// How a worker reaches the rest of the server. All but `schedule` and `run_in_turn` may be called from any
// thread.
struct Hooks {
  std::function<void(std::function<void()>)> post;               // Runs work on the I/O thread.
  std::function<void(const std::string&)> report;                // Tells the operator of a fault.
  std::function<void(std::chrono::duration<double>)> committed;  // If set, hears how long each write took.
  // If set, a worker has no thread. It hands this a turn whenever work finds it idle, to be run later on the
  // caller's own thread, so that a simulation can decide the order of everything.
  std::function<void(Connection::Mode, std::function<void()>)> schedule;
  std::function<void(const std::string&)> log_info;  // If set, tells the operator of what is no fault.
  std::function<void()> commit_unknown;  // If set, hears of a CommitUnknown before its jobs are answered.
  // If set, each answer to a read goes through it on the I/O thread, since it may lead to a match's replay.
  // It must keep one reader's in order.
  std::function<void(const std::string& reader, std::function<void()>)> run_in_turn;
};

class DbWorker {
 public:
  struct Options {
    Connection::Mode mode;
    std::size_t batch;    // Jobs in one transaction.
    std::size_t backlog;  // Jobs waiting, past which the answer is `busy`.
    // After a transaction that jobs shared, the next begins no sooner than this. A lone job never waits.
    Millis pace{};
    const char* name = "";  // Of a reader.
  };

  DbWorker(std::unique_ptr<Connection> db, Options options, Hooks hooks);

  // `work` takes a Connection& and returns Expected<T>. It must refuse before it writes, and may be run
  // twice.
  template <class T, class Work>
  void submit(Work work, Done<T> done) {
    enqueue(std::make_unique<TypedJob<T, Work>>(std::move(work), std::move(done)));
  }

  // Calls `then` once all that was submitted before has been answered.
  void barrier(std::function<void()> then);

  // Whether the latest transaction succeeded.
  bool healthy() const { return healthy_; }

 private:
  struct Job {
    virtual ~Job() = default;
    virtual void run(Connection& db) = 0;
    virtual void refuse(const Refusal& refusal) = 0;
    virtual void answer() = 0;
  };

  template <class T, class Work>
  struct TypedJob final : Job {
    TypedJob(Work to_do, Done<T> then) : work(std::move(to_do)), done(std::move(then)) {}
    void run(Connection& db) override { result.emplace(work(db)); }
    void refuse(const Refusal& refusal) override { result.emplace(refusal); }
    void answer() override { done(std::move(*result)); }

    Work work;
    Done<T> done;
    std::optional<Expected<T>> result;
  };

  using Batch = std::vector<std::unique_ptr<Job>>;

  void enqueue(std::unique_ptr<Job> job);
  // Returns once it is told to stop and nothing is waiting.
  void serve(const std::stop_token& stop);
  void run_pending();
  Batch take_batch(const std::stop_token& stop);
  void run(std::span<std::unique_ptr<Job>> jobs);
  void fail(std::span<std::unique_ptr<Job>> jobs, const StorageError& error, const Refusal& refusal);
  void answer(Batch batch) const;

  std::unique_ptr<Connection> db_;
  Options options_;
  Hooks hooks_;
  std::atomic<bool> healthy_ = true;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::unique_ptr<Job>> waiting_;
  std::jthread thread_;  // Last, so that it finishes what is queued before the rest goes.
};

struct Workers {
  DbWorker& writer;
  DbWorker& reader;
};

}  // namespace daeguk::store
