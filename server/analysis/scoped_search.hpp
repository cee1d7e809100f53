// A search that stops when its owner lets go of it, so that its callback never outlives the owner.
#pragma once

#include <stop_token>
#include <utility>

#include "server/analysis/searcher.hpp"

namespace daeguk::analysis {

class ScopedSearch {
 public:
  // The arguments are those of a `Searcher`'s `submit`, or of a `SearchLimiter`'s.
  ScopedSearch(auto& searcher, Job job, auto&&... rest) {
    job.stop = stop_.get_token();
    searcher.submit(std::move(job), std::forward<decltype(rest)>(rest)...);
  }
  ScopedSearch(ScopedSearch&&) = default;
  ScopedSearch& operator=(ScopedSearch&&) = delete;
  ~ScopedSearch() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
};

}  // namespace daeguk::analysis
