#include "server/api/uploads.hpp"

#include <utility>

#include "server/api/record_page.hpp"
#include "server/core/thread_priority.hpp"

namespace daeguk::api {
namespace {

constexpr int upload_niceness = 10;

}  // namespace

Uploads::Uploads(const Limits& limits, Post post)
    : limits_(limits),
      post_(std::move(post)),
      per_address_(limits.client.uploads_per_address),
      in_all_(limits.max_uploads),
      thread_([this](const std::stop_token& closing) { work(closing); }) {}

Expected<Quota::Ticket> Uploads::admit(const std::string& client) {
  Quota::Ticket own = per_address_.take(client);
  if (!own) {
    const std::string most = std::to_string(limits_.client.uploads_per_address);
    return Refusal{Code::rate_limited, "an address may have " + most + " uploads under way",
                   "uploads-per-address"};
  }
  Quota::Ticket shared = in_all_.take("");
  if (!shared) {
    const std::string most = std::to_string(limits_.max_uploads);
    return Refusal{Code::busy, "the server has " + most + " uploads under way", "max-uploads"};
  }
  return std::make_shared<std::pair<Quota::Ticket, Quota::Ticket>>(std::move(own), std::move(shared));
}

void Uploads::feed(std::shared_ptr<RecordPage> page, std::string bytes, std::function<void()> then) {
  enqueue([this, page = std::move(page), bytes = std::move(bytes), then = std::move(then)] {
    page->feed(bytes);
    post_(then);
  });
}

void Uploads::finish(std::shared_ptr<RecordPage> page, Done<std::string> done) {
  enqueue([this, page = std::move(page), done = std::move(done)] {
    post_([done, answer = page->finish()]() mutable { done(std::move(answer)); });
  });
}

void Uploads::enqueue(std::function<void()> job) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(job));
  }
  wake_.notify_one();
}

void Uploads::work(const std::stop_token& closing) {
  lower_priority(upload_niceness);
  while (!closing.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait(lock, closing, [this] { return !waiting_.empty(); })) return;
    const std::function<void()> job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace daeguk::api
