// Record files that people upload: who may send one now, and the thread that reads them.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"

namespace daeguk::api {

class Uploads {
 public:
  // Runs work on the I/O thread, from any thread.
  using Post = std::function<void(std::function<void()>)>;

  Uploads(const Limits& limits, Post post);

  // A place for one upload, to be held from before its body is read until its answer is written. The places
  // are what bounds the queue, and the memory that uploads take.
  Expected<Quota::Ticket> admit(const std::string& client);

  // Answers with the JSON of the games after the first `offset`. `bytes` must last until then, or until this
  // is destroyed.
  void read(std::string_view bytes, std::size_t offset, Done<std::string> done);

 private:
  struct Job {
    std::string_view bytes;
    std::size_t offset;
    Done<std::string> done;
  };

  void work(const std::stop_token& closing);

  const Limits& limits_;
  Post post_;
  Quota per_address_;
  Quota in_all_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Job> waiting_;
  std::jthread thread_;  // Last, so that it stops before the rest goes.
};

}  // namespace daeguk::api
