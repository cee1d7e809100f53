// The system under test: the real gateway over the real SQLite store. The scheduler stands in for its clock,
// its database workers and its search pool.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/gateway/dependencies.hpp"
#include "server/gateway/gateway.hpp"
#include "server/store/queries.hpp"
#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/scheduler.hpp"
#include "tests/sim/environment/sim_disk.hpp"

namespace daeguk::store {
class SqliteStore;
}

namespace daeguk::sim {

// Follows the store's transactions.
class StoreObserver {
 public:
  virtual ~StoreObserver() = default;
  virtual void on_disk_error() = 0;       // A transaction has met an injected fault.
  virtual void after_write() = 0;         // A write transaction is over.
  virtual void before_completions() = 0;  // The server is about to learn that write's outcome.
  virtual void after_completions() = 0;
};

class SimServer final : public Runtime, public analysis::Searcher {
 public:
  struct MaxLatency {
    Millis write = 10ms;
    Millis read = 0ms;
    Millis search = 500ms;
  };

  enum class CommitPhase : std::uint8_t { none, queued, unacknowledged };

  SimServer(Scheduler& scheduler, SimDisk& disk, Coverage& coverage, const Limits& limits,
            StoreObserver& observer);
  ~SimServer() override;

  void start(const std::string& database);
  // As by SIGKILL: nothing is finished, and nothing more reaches the disk.
  void kill();

  bool up() const { return gateway_.has_value(); }
  gateway::Gateway& gateway() { return *gateway_; }
  store::Queries& queries();
  CommitPhase commit_phase() const;
  bool store_idle() const { return !writer_.busy && !readers_.busy; }
  bool searching() const { return searches_ > 0; }
  // Whether the completions now running are those of a transaction that met a fault.
  bool delivering_failure() const { return delivering_failure_; }

  Now now() const override { return scheduler_.now(); }
  void wake_at(Tick when) override;
  void report(const std::string& fault) override;
  bool overloaded(const engine::Level& /*level*/) const override { return false; }
  bool overloaded_with_analysis() const override { return false; }
  void submit(analysis::Job job, std::function<void(analysis::Answer)> done) override;

  MaxLatency max_latency;

 private:
  // Stands in for a DbWorker's thread. It delivers one batch's completions before it runs the next.
  struct Worker {
    std::deque<std::function<void()>> batches;
    std::vector<std::function<void()>> completions;
    bool busy = false;
    bool failed = false;
    std::int64_t commits_before = 0;
  };

  // The step is dropped if the process has crashed by then.
  void after(Millis delay, std::function<void()> step);
  void schedule_batch(Worker& worker);
  void run_batch(Worker& worker);
  void deliver_completions(Worker& worker);

  Scheduler& scheduler_;
  SimDisk& disk_;
  Coverage& coverage_;
  const Limits& limits_;
  StoreObserver& observer_;
  int incarnation_ = 0;
  std::uint64_t wakeup_id_ = 0;
  int searches_ = 0;
  std::int64_t commits_delivered_ = 0;
  bool delivering_failure_ = false;
  Worker writer_;
  Worker readers_;
  Worker* running_ = nullptr;
  std::vector<std::string> store_faults_;
  std::unique_ptr<store::SqliteStore> store_;
  std::optional<gateway::Gateway> gateway_;
};

}  // namespace daeguk::sim
