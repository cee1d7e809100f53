#include "server/api/background_worker.hpp"

#include "server/core/thread_priority.hpp"

namespace daeguk::api {

BackgroundWorker::BackgroundWorker(Post post)
    : post_(std::move(post)), thread_([this](const std::stop_token& closing) { serve(closing); }) {}

// A connection has one request at a time, so one address cannot take all the places.
std::optional<Refusal> BackgroundWorker::enqueue(const std::string& client, decltype(Job::work) work,
                                                 decltype(Job::then) then) {
  Quota::Ticket place = places_.take({});
  if (!place) return Refusal{Code::busy, "too many pictures and replays are waiting; try again soon"};
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push(client, {std::move(work), std::move(then), std::move(place)});
  }
  wake_.notify_one();
  return std::nullopt;
}

void BackgroundWorker::serve(const std::stop_token& closing) {
  constexpr int niceness = 5;
  lower_priority(niceness);
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, closing, [this] { return !waiting_.empty(); });
    if (closing.stop_requested()) return;
    Job job = waiting_.pop();
    lock.unlock();
    std::optional<Refusal> fault;
    try {
      job.work();
    } catch (const std::runtime_error& error) {
      fault = Refusal{Code::unavailable, error.what()};
    }
    // The job goes back whole, since its ticket is the I/O thread's.
    post_([job = std::move(job), fault] { job.then(fault); });
  }
}

}  // namespace daeguk::api
