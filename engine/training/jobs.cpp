#include "engine/training/jobs.hpp"

#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <vector>

namespace daeguk::training {

void run_in_order(int count, int threads, const std::function<std::function<void()>(int)>& job) {
  std::atomic<int> next = 0;
  std::mutex mutex;
  std::map<int, std::function<void()>> waiting;
  int finished = 0;
  const auto work = [&] {
    try {
      for (int index = next++; index < count; index = next++) {
        auto finish = job(index);
        const std::scoped_lock lock(mutex);
        waiting.emplace(index, std::move(finish));
        for (; waiting.contains(finished); ++finished) waiting.extract(finished).mapped()();
      }
    } catch (...) {
      next = count;  // The other threads stop too.
      throw;
    }
  };
  std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
}

}  // namespace daeguk::training
