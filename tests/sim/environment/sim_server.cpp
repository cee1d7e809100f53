#include "tests/sim/environment/sim_server.hpp"

#include <algorithm>
#include <utility>

#include "protocol/resolve_terms.hpp"
#include "server/cluster/cluster_router.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/sim/generators.hpp"

namespace daeguk::sim {

SimServer::SimServer(int number, const Environment& environment, SimLeases* leases, Outbox outbox)
    : number_(number),
      scheduler_(environment.scheduler),
      disk_(environment.disk),
      coverage_(environment.coverage),
      limits_(environment.limits),
      observer_(environment.observer),
      leases_(leases),
      outbox_(std::move(outbox)) {}

SimServer::~SimServer() { kill(); }

void SimServer::start(const std::string& database) {
  const store::Hooks hooks{.post =
                               [this](std::function<void()> completion) {
                                 running_->completions.push_back(std::move(completion));
                               },
                           .report = [this](const std::string& fault) { store_faults_.push_back(fault); },
                           .schedule =
                               [this](store::Connection::Mode mode, std::function<void()> batch) {
                                 Worker& worker = mode == store::Connection::Mode::write ? writer_ : readers_;
                                 worker.batches.push_back(std::move(batch));
                                 schedule_batch(worker);
                               }};
  const gateway::RouterFactory make_router = open_store(database, hooks);
  gateway_.emplace(
      gateway::Dependencies{
          *this, *store_, *this, [this] { return scheduler_.random.next(); }, limits_, {*store_}, *store_},
      protocol::Defaults{}, make_router);
}

gateway::RouterFactory SimServer::open_store(const std::string& database, const store::Hooks& hooks) {
  const store::Calendar calendar("Asia/Seoul");
  if (leases_ == nullptr) {
    store_ = std::make_unique<store::SqliteStore>(database, calendar, limits_, now().utc, hooks);
    return nullptr;
  }
  bus_ = std::make_unique<SimBus>(scheduler_, process_, *leases_, coverage_);
  auto shared = std::make_unique<SimClusterStore>(
      database, calendar, limits_, hooks,
      SimClusterStore::Wiring{process_, *bus_, *leases_, coverage_, outbox_});
  cluster_store_ = shared.get();
  store_ = std::move(shared);
  return [this](const gateway::RouterWiring& wiring) {
    return std::make_unique<cluster::ClusterRouter>(
        wiring, *bus_, *cluster_store_, [this] { process_.post([this] { observer_.on_isolated(*this); }); });
  };
}

void SimServer::follow_outbox(const store::OutboxEvent& event, bool own) {
  unread_outbox_.emplace_back(event, own);
  read_outbox();
}

// As `outbox::Reader` does, it stops at a change of its own until that has been answered.
void SimServer::read_outbox() {
  process_.after(scheduler_.random_delay(500ms), [this] {
    cluster_store_->after_reads([this] {
      if (unread_outbox_.front().second && cluster_store_->has_unanswered_update()) {
        read_outbox();
        return;
      }
      const auto next = std::move(unread_outbox_.front());
      unread_outbox_.pop_front();
      const auto supersedes = [&](const auto& later) { return next.first.is_superseded_by(later.first); };
      if (!next.second && std::ranges::none_of(unread_outbox_, supersedes))
        gateway_->player_changed(next.first);
    });
  });
}

void SimServer::kill() {
  if (leases_ == nullptr) disk_.inject(SimDisk::Fault::crashed);
  unread_outbox_.clear();
  searches_ = 0;
  writer_ = {};
  readers_ = {};
  store_faults_.clear();
  gateway_.reset();
  store_.reset();
  bus_.reset();
  process_.kill();  // For what they posted as they went.
}

store::Queries& SimServer::queries() { return *store_; }

SimServer::CommitPhase SimServer::commit_phase() const {
  if (!writer_.busy) return CommitPhase::none;
  return writer_.completions.empty() ? CommitPhase::queued : CommitPhase::unacknowledged;
}

bool SimServer::idle() const {
  return !writer_.busy && !readers_.busy && process_.idle() && unread_outbox_.empty() &&
         (!bus_ || bus_->idle());
}

bool SimServer::should_yield() {
  if (yield_percent == 0 || !scheduler_.random.chance(yield_percent)) return false;
  coverage_.hit(Probe::yield);
  return true;
}

void SimServer::wake_at(Tick when) {
  process_.after(when - now().tick, [this, wakeup_id = ++wakeup_id_] {
    if (wakeup_id == wakeup_id_) gateway_->run_timers();
  });
}

void SimServer::report(const std::string& fault) {
  throw InvariantViolation{"the server reports a fault: " + fault};
}

void SimServer::submit(analysis::Job job, std::function<void(analysis::Answer)> done) {
  if (job.purpose == analysis::Purpose::pondering) return;
  const Millis wait = scheduler_.random_delay(max_latency.search);
  const analysis::Answer answer{random_move(*job.game, *job.table, scheduler_.random),
                                scheduler_.random_delay(wait)};
  ++searches_;
  process_.after(wait, [this, answer, stop = job.stop, done = std::move(done)] {
    --searches_;
    scheduler_.trace("a search finds ", answer.move, stop.stop_requested() ? ", too late" : "");
    stop.stop_requested() ? coverage_.hit(Probe::late_search) : done(answer);
  });
}

void SimServer::schedule_batch(Worker& worker) {
  if (worker.busy || worker.batches.empty()) return;
  worker.busy = true;
  const Millis partitioned = bus_ ? bus_->partitioned_for() : Millis{};
  process_.after(
      partitioned + scheduler_.random_delay(&worker == &writer_ ? max_latency.write : max_latency.read),
      [this, &worker] { run_batch(worker); });
}

void SimServer::run_batch(Worker& worker) {
  const bool writes = &worker == &writer_;
  const std::int64_t failures = disk_.failures();
  running_ = &worker;
  worker.batches.front()();
  worker.batches.pop_front();
  if (disk_.crashed()) return;
  worker.failed = disk_.failures() != failures;
  worker.commits_before = commits_delivered_;
  scheduler_.trace("the store ", worker.failed ? "fails to " : "runs a batch to ", writes ? "write" : "read");
  for (const std::string& fault : std::exchange(store_faults_, {}))
    require(worker.failed && fault.starts_with("the database failed"), "the store reports a fault: ", fault);
  if (worker.failed) {
    coverage_.hit(writes ? Probe::failed_commit : Probe::failed_read);
    observer_.on_disk_error();
  }
  if (writes) observer_.after_write();
  // Most of a commit's latency comes before it is visible; a read's can also follow its snapshot.
  process_.after(scheduler_.random_delay(writes ? max_latency.write / 4 : max_latency.read),
                 [this, &worker] { deliver_completions(worker); });
}

void SimServer::deliver_completions(Worker& worker) {
  const bool writes = &worker == &writer_;
  if (!writes && worker.commits_before != commits_delivered_) coverage_.hit(Probe::stale_read);
  if (writes) observer_.before_completions();
  delivering_failure_ = worker.failed;
  for (const auto& completion : std::exchange(worker.completions, {})) completion();
  delivering_failure_ = false;
  if (writes) {
    ++commits_delivered_;
    observer_.after_completions();
  }
  worker.busy = false;
  schedule_batch(worker);
}

}  // namespace daeguk::sim
