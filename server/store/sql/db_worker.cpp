#include "server/store/sql/db_worker.hpp"

#include "server/store/store.hpp"

namespace daeguk::store {

DbWorker::DbWorker(std::unique_ptr<Connection> db, Options options, Hooks hooks)
    : db_(std::move(db)), options_(options), hooks_(std::move(hooks)) {
  if (!hooks_.schedule) thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void DbWorker::barrier(std::function<void()> then) {
  submit<Nothing>([](Connection& /*db*/) { return Nothing{}; },
                  [then = std::move(then)](const Expected<Nothing>& /*either_way*/) { then(); });
}

void DbWorker::enqueue(std::unique_ptr<Job> job) {
  std::unique_lock lock(mutex_);
  if (waiting_.size() < options_.backlog) {
    waiting_.push_back(std::move(job));
    if (hooks_.schedule && waiting_.size() == 1) hooks_.schedule(options_.mode, [this] { run_pending(); });
    lock.unlock();
    wake_.notify_one();
    return;
  }
  lock.unlock();
  job->refuse({Code::busy, "the database has " + std::to_string(options_.backlog) + " requests waiting"});
  Batch refused;
  refused.push_back(std::move(job));
  answer(std::move(refused));
}

void DbWorker::serve(const std::stop_token& stop) {
  for (Batch batch; !(batch = take_batch(stop)).empty();) {
    if (options_.mode == Connection::Mode::read && !stop.stop_requested()) db_->yield_to_writer();
    const auto next_at = std::chrono::steady_clock::now() + options_.pace;
    const bool shared = batch.size() > 1 && batch.size() < options_.batch;
    run(batch);
    answer(std::move(batch));
    if (shared && !stop.stop_requested()) std::this_thread::sleep_until(next_at);
  }
}

void DbWorker::run_pending() {
  std::stop_source source;
  source.request_stop();
  serve(source.get_token());
}

DbWorker::Batch DbWorker::take_batch(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  wake_.wait(lock, stop, [this] { return !waiting_.empty(); });
  Batch batch;
  for (; !waiting_.empty() && batch.size() < options_.batch; waiting_.pop_front()) {
    batch.push_back(std::move(waiting_.front()));
  }
  return batch;
}

void DbWorker::run(std::span<std::unique_ptr<Job>> jobs) {
  const Refusal unavailable{Code::unavailable, "the database failed, and nothing was changed; try again"};
  try {
    const auto began = std::chrono::steady_clock::now();
    const std::int64_t changes_before = db_->changes();
    db_->transaction([&] {
      for (const auto& job : jobs) job->run(*db_);
    });
    const bool wrote = db_->changes() != changes_before;
    // A transaction that changes nothing succeeds on a full disk, and so says nothing of the writer's health.
    if (wrote || options_.mode == Connection::Mode::read) healthy_ = true;
    if (wrote && hooks_.committed) hooks_.committed(std::chrono::steady_clock::now() - began);
  } catch (const CommitUnknown& error) {
    if (hooks_.commit_unknown) hooks_.commit_unknown();
    fail(jobs, error, commit_unknown());
  } catch (const StorageError& error) {
    fail(jobs, error, unavailable);
  } catch (const std::exception& error) {
    if (jobs.size() == 1) {
      hooks_.report(std::string("the database refused a request: ") + error.what());
      jobs.front()->refuse(unavailable);
      return;
    }
    // One job is at fault, and the others must not pay for it.
    run(jobs.first(jobs.size() / 2));
    run(jobs.subspan(jobs.size() / 2));
  }
}

void DbWorker::fail(std::span<std::unique_ptr<Job>> jobs, const StorageError& error, const Refusal& refusal) {
  // An outage is reported as it begins, not once for every move that meets it.
  if (healthy_.exchange(false)) hooks_.report(std::string("the database failed: ") + error.what());
  for (const auto& job : jobs) job->refuse(refusal);
}

// The jobs travel back whole, so that whatever their callbacks hold is also released on the I/O thread.
void DbWorker::answer(Batch batch) const {
  auto jobs = std::make_shared<Batch>(std::move(batch));
  if (options_.mode == Connection::Mode::read && hooks_.run_in_turn) {
    hooks_.post([jobs = std::move(jobs), run_in_turn = hooks_.run_in_turn, name = options_.name] {
      for (auto& each : *jobs) run_in_turn(name, [job = std::shared_ptr(std::move(each))] { job->answer(); });
    });
    return;
  }
  hooks_.post([jobs = std::move(jobs)] {
    for (const auto& job : *jobs) job->answer();
  });
}

}  // namespace daeguk::store
