// The system under test: the real gateway over the real SQLite store, or in a cluster the real router over a
// simulated bus. The scheduler stands in for its clock, its database workers and its search pool.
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
#include "tests/sim/environment/sim_cluster_store.hpp"
#include "tests/sim/environment/sim_disk.hpp"

namespace daeguk::sim {

class SimServer;

// Follows the store's transactions, and what a server does to its connections.
class ServerObserver {
 public:
  virtual ~ServerObserver() = default;
  virtual void on_isolated(SimServer& server) = 0;  // It sends its clients away.
  virtual void on_disk_error() = 0;                 // A transaction has met an injected fault.
  virtual void after_write() = 0;                   // A write transaction is over.
  virtual void before_completions() = 0;            // The server is about to learn that write's outcome.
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

  struct Environment {
    Scheduler& scheduler;
    SimDisk& disk;
    Coverage& coverage;
    const Limits& limits;
    ServerObserver& observer;
  };
  using Outbox = std::function<void(const store::OutboxEvent&)>;

  // `leases` is null for a server on its own.
  SimServer(int number, const Environment& environment, SimLeases* leases, Outbox outbox);
  ~SimServer() override;

  void start(const std::string& database);
  // As by SIGKILL: nothing is finished, and nothing more reaches the disk.
  void kill();

  // Another server has changed a player.
  void follow_outbox(const store::OutboxEvent& event, bool own);
  void lose_next_commit_answer(bool loses) { cluster_store_->lose_next_answer(loses); }

  int number() const { return number_; }
  SimProcess& process() { return process_; }
  SimBus* bus() const { return bus_.get(); }
  bool up() const { return gateway_.has_value(); }
  gateway::Gateway& gateway() { return *gateway_; }
  store::Queries& queries();
  store::Workers workers() { return store_->workers(); }
  CommitPhase commit_phase() const;
  bool idle() const;
  bool searching() const { return searches_ > 0; }
  // Whether the completions now running are those of a transaction that met a fault.
  bool delivering_failure() const { return delivering_failure_; }

  Now now() const override { return {scheduler_.tick() + tick_offset(), scheduler_.now().utc}; }
  void wake_at(Tick when) override;
  void report(const std::string& fault) override;
  bool should_yield() override;
  void defer(const std::string& /*client*/, std::function<void()> work) override {
    process_.post(std::move(work));
  }
  Millis stalled_for() const override { return process_.stalled_for(); }
  bool overloaded(const analysis::Job& /*job*/) const override { return false; }
  void submit(analysis::Job job, std::function<void(analysis::Answer)> done) override;

  MaxLatency max_latency;
  int yield_percent = 0;  // How often its time slice is found to be over.

 private:
  // Stands in for a DbWorker's thread. It delivers one batch's completions before it runs the next.
  struct Worker {
    std::deque<std::function<void()>> batches;
    std::vector<std::function<void()>> completions;
    bool busy = false;
    bool failed = false;
    std::int64_t commits_before = 0;
  };

  void read_outbox();
  // No two machines' monotonic clocks have one origin.
  Millis tick_offset() const { return number_ * 1000h; }
  gateway::RouterFactory open_store(const std::string& database, const store::Hooks& hooks);
  void schedule_batch(Worker& worker);
  void run_batch(Worker& worker);
  void deliver_completions(Worker& worker);

  int number_;
  Scheduler& scheduler_;
  SimDisk& disk_;
  Coverage& coverage_;
  const Limits& limits_;
  ServerObserver& observer_;
  SimLeases* leases_;
  Outbox outbox_;
  std::deque<std::pair<store::OutboxEvent, bool>> unread_outbox_;  // With whether each is its own.
  SimProcess process_{scheduler_};
  std::uint64_t wakeup_id_ = 0;
  int searches_ = 0;
  std::int64_t commits_delivered_ = 0;
  bool delivering_failure_ = false;
  Worker writer_;
  Worker readers_;
  Worker* running_ = nullptr;
  std::vector<std::string> store_faults_;
  std::unique_ptr<SimBus> bus_;
  std::unique_ptr<store::SqlStore> store_;
  SimClusterStore* cluster_store_ = nullptr;
  std::optional<gateway::Gateway> gateway_;
};

}  // namespace daeguk::sim
