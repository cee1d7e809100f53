// Record files that people upload: who may send one now, and the thread that reads them.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"

namespace daeguk::api {

class RecordPage;

class Uploads {
 public:
  // Runs work on the I/O thread, from any thread.
  using Post = std::function<void(std::function<void()>)>;

  Uploads(const Limits& limits, Post post);

  // A place for one upload, to be held from before its body is read until its answer is written. The places
  // are what bounds the queue, and the memory that uploads take.
  Expected<Quota::Ticket> admit(const std::string& client);

  // These two call back on the I/O thread. An upload's next piece is to wait for that, so that only one is
  // held.
  void feed(std::shared_ptr<RecordPage> page, std::string bytes, std::function<void()> then);
  void finish(std::shared_ptr<RecordPage> page, Done<std::string> done);

 private:
  void enqueue(std::function<void()> job);
  void work(const std::stop_token& closing);

  const Limits& limits_;
  Post post_;
  Quota per_address_;
  Quota in_all_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::function<void()>> waiting_;
  std::jthread thread_;  // Last, so that it stops before the rest goes.
};

}  // namespace daeguk::api
