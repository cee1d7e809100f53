// A search that stops when its owner lets go of it, so that its callback never outlives the owner.
#pragma once

#include <functional>
#include <stop_token>
#include <utility>

#include "server/analysis/searcher.hpp"

namespace daeguk::analysis {

class ScopedSearch {
 public:
  ScopedSearch(Searcher& searcher, Job job, std::function<void(Answer)> done) {
    job.stop = stop_.get_token();
    searcher.submit(std::move(job), std::move(done));
  }
  ScopedSearch(ScopedSearch&&) = default;
  ScopedSearch& operator=(ScopedSearch&&) = delete;
  ~ScopedSearch() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
};

}  // namespace daeguk::analysis
