// Record files that people upload: who may send one now, and the thread that reads them.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "server/core/limits.hpp"
#include "server/core/quota.hpp"
#include "server/core/refusal.hpp"
#include "server/records/text/charset.hpp"

namespace daeguk::api {

struct Upload {
  std::string_view bytes;
  std::optional<records::Charset> charset;  // None if it is to be detected.
  std::size_t offset;                       // How many games to pass over.
};

class Uploads {
 public:
  // Runs work on the I/O thread, from any thread.
  using Post = std::function<void(std::function<void()>)>;

  Uploads(const Limits& limits, Post post);

  // A place for one upload, to be held from before its body is read until its answer is written. The places
  // are what bounds the queue, and the memory that uploads take.
  Expected<Quota::Ticket> admit(const std::string& client);

  // Answers with the JSON of the games. The file's bytes must last until then, or until this is destroyed.
  void read(const Upload& upload, Done<std::string> done);

 private:
  struct Job {
    Upload upload;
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
