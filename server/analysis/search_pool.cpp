#include "server/analysis/search_pool.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "server/core/fair_queue.hpp"
#include "server/core/thread_priority.hpp"
#include "server/core/usable_cores.hpp"

namespace daeguk::analysis {
namespace {

using std::chrono::milliseconds;

// Added to the workers' nice value: the I/O thread comes first, then quick levels and hints. Analysis
// comes last, and still gets a third of a core that it shares with a deep search.
constexpr int quick_niceness = 5;
constexpr int deep_niceness = 10;
constexpr int analysis_niceness = 13;
// However long the queue, a search gets this much.
constexpr milliseconds min_search_time{100};
// An engine session takes several megabytes. With more matches than this, workers are seldom idle enough to
// ponder.
constexpr std::size_t sessions_per_thread = 4;

// A timed level shares its time with the jobs queued behind it, so a wait grows far slower than the queue.
engine::Strength strength_for(const Job& job, std::size_t behind, std::size_t workers) {
  engine::Strength strength = job.level->strength;
  if (job.purpose == Purpose::hint && job.time_cap) strength = strength.within(*job.time_cap);
  if (job.purpose == Purpose::pondering) {
    strength.time = job.level->ponders_for;
  } else if (strength.time) {
    const milliseconds share =
        *strength.time * static_cast<int>(workers) / static_cast<int>(workers + behind);
    strength = strength.within(std::max(share, min_search_time));
  }
  return job.time_cap ? strength.within(*job.time_cap) : strength;
}

}  // namespace

class SearchPool::WorkerGroup {
 public:
  WorkerGroup(std::size_t threads, int niceness, Post post, Think search)
      : threads_(threads), post_(std::move(post)), search_(std::move(search)) {
    for (std::size_t i = 0; i < threads; ++i) {
      workers_.emplace_back([this, niceness](const std::stop_token& closing) {
        lower_priority(niceness);
        while (auto task = take(closing)) run(*std::move(task), closing);
      });
    }
  }

  // Asks all the workers before waiting for any.
  ~WorkerGroup() {
    for (std::jthread& worker : workers_) worker.request_stop();
  }

  // `interrupt` stops the job without cancelling its `done`, and is stopped when the job ends.
  void submit(Job job, std::function<void(Answer)> done, std::stop_source interrupt = {}) {
    Queue& queue = queue_for(job.purpose);
    const std::string client = job.client;
    const std::stop_token stop = job.stop;
    const auto watch = std::make_shared<StopWatcher>();
    std::unique_lock lock(mutex_);
    const Queue::Ticket ticket =
        queue.push(client, {std::move(job), std::move(done), watch, std::move(interrupt)});
    lock.unlock();  // The callback takes the lock, and runs at once if the job is already stopped.
    watch->emplace(stop, [this, &queue, ticket] { withdraw(queue, ticket); });
    wake_.notify_one();
  }

  std::size_t waiting() const {
    const std::scoped_lock lock(mutex_);
    return turns_.size() + advice_.size();
  }

  // Jobs that are waiting or running, pondering aside.
  std::size_t work() const {
    const std::scoped_lock lock(mutex_);
    return turns_.size() + advice_.size() + running_;
  }

 private:
  using StopWatcher = std::optional<std::stop_callback<std::function<void()>>>;

  // Never destroyed under the lock, since a stop_callback's destructor waits for the callback.
  struct Task {
    Job job;
    std::function<void(Answer)> done;
    std::shared_ptr<StopWatcher> watch;
    std::stop_source interrupt;
    std::size_t behind = 0;  // Jobs that were left waiting when it was taken.
  };
  using Queue = FairQueue<Task>;

  Queue& queue_for(Purpose purpose) {
    if (purpose == Purpose::pondering) return pondering_;
    return purpose == Purpose::turn ? turns_ : advice_;
  }

  // Turns and the rest alternate, so that neither starves. Null if all are empty.
  Queue* next_queue() {
    if (!turns_.empty() && (advice_.empty() || !took_turn_)) return &turns_;
    if (!advice_.empty()) return &advice_;
    return pondering_.empty() ? nullptr : &pondering_;
  }

  // Nothing once the pool is closing.
  std::optional<Task> take(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, closing, [&] { return next_queue() != nullptr; });
    if (closing.stop_requested()) return std::nullopt;
    Queue& queue = *next_queue();
    if (&queue != &pondering_) ++running_;
    Task task = queue.pop();
    task.behind = turns_.size() + advice_.size();
    took_turn_ = &queue == &turns_;
    return task;
  }

  // `done` may own whoever is asking for the stop, so it is released later and not under their feet.
  void withdraw(Queue& queue, Queue::Ticket ticket) {
    std::unique_lock lock(mutex_);
    std::optional<Task> task = queue.remove(ticket);
    lock.unlock();
    if (task) post_([done = std::exchange(task->done, nullptr)] {});
  }

  Answer work_on(const Task& task, const std::stop_token& stop) const {
    if (task.job.purpose == Purpose::analysis) {
      task.job.analyse(stop);
      return {};
    }
    const auto start = std::chrono::steady_clock::now();
    engine::SearchResult choice = search_(task.job, strength_for(task.job, task.behind, threads_), stop);
    const auto thought = std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - start);
    return {std::move(choice.move), thought, std::move(choice.candidates), choice.thinking_time,
            std::move(choice.explanation)};
  }

  void run(Task task, const std::stop_token& closing) {
    const auto halt = [&] { task.interrupt.request_stop(); };
    const std::stop_callback on_stop(task.job.stop, halt);
    const std::stop_callback on_closing(closing, halt);
    Answer found = work_on(task, task.interrupt.get_token());

    // The worker is free before its answer leaves, since the answer is what leads to pondering.
    halt();
    if (task.job.purpose != Purpose::pondering) {
      const std::scoped_lock lock(mutex_);
      --running_;
    }
    // A stop may come while the answer is on its way, so the last word is the receiving thread's.
    post_(
        [done = std::exchange(task.done, nullptr), answer = std::move(found), stop = task.job.stop, closing] {
          if (!stop.stop_requested() && !closing.stop_requested()) done(answer);
        });
  }

  std::size_t threads_;
  Post post_;
  Think search_;
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  Queue turns_;
  Queue advice_;
  Queue pondering_;  // Only until an idle worker wakes.
  std::size_t running_ = 0;
  bool took_turn_ = false;
  std::vector<std::jthread> workers_;  // Last, so that they are joined before anything they use is destroyed.
};

SearchPool::SearchPool(Settings settings, const Post& post, Think search)
    : threads_(settings.threads != 0 ? settings.threads : usable_cores()),
      max_waiting_(settings.max_waiting),
      sessions_(sessions_per_thread * threads_) {
  if (!search) search = std::bind_front(&EngineSessions::run, &sessions_);
  quick_ = std::make_unique<WorkerGroup>(threads_, quick_niceness, post, search);
  deep_ = std::make_unique<WorkerGroup>(threads_, deep_niceness, post, search);
  hints_ = std::make_unique<WorkerGroup>(threads_, quick_niceness, post, search);
  analysis_ = std::make_unique<WorkerGroup>(threads_, analysis_niceness, post, search);
}

SearchPool::~SearchPool() = default;

SearchPool::WorkerGroup& SearchPool::group_for(const Job& job) const {
  if (job.purpose == Purpose::analysis) return *analysis_;
  if (job.purpose == Purpose::hint) return *hints_;
  return job.level->deep ? *deep_ : *quick_;
}

bool SearchPool::overloaded(const Job& job) const { return group_for(job).waiting() >= max_waiting_; }

void SearchPool::submit(Job job, std::function<void(Answer)> done) {
  if (job.purpose == Purpose::pondering) {
    ponder(std::move(job), std::move(done));
    return;
  }
  // This job is about to take an idle worker. The oldest ponderer has the least to gain from going on.
  while (count_ponderers() >= std::max<std::size_t>(idle_workers(), 1))
    ponderers_.front().interrupt.request_stop();
  WorkerGroup& chosen = group_for(job);
  chosen.submit(std::move(job), std::move(done));
}

void SearchPool::ponder(Job job, std::function<void(Answer)> done) {
  if (count_ponderers() >= idle_workers()) return;
  const Ponderer& ponderer = ponderers_.emplace_back(Ponderer{.owner = job.stop});
  deep_->submit(std::move(job), std::move(done), ponderer.interrupt);
}

// Those that real work leaves, if each worker of one group is to have a core to itself.
std::size_t SearchPool::idle_workers() const {
  return threads_ - std::min(quick_->work() + deep_->work() + hints_->work() + analysis_->work(), threads_);
}

std::size_t SearchPool::count_ponderers() {
  std::erase_if(ponderers_, [](const Ponderer& ponderer) {
    return ponderer.owner.stop_requested() || ponderer.interrupt.stop_requested();
  });
  return ponderers_.size();
}

std::size_t SearchPool::waiting() const {
  return quick_->waiting() + deep_->waiting() + hints_->waiting() + analysis_->waiting();
}

}  // namespace daeguk::analysis
