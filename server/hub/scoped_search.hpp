// A search that stops when its owner lets go of it, so that its callback never outlives the owner.
#pragma once

#include <functional>
#include <stop_token>
#include <utility>

#include "server/analysis/searcher.hpp"

namespace daeguk::hub {

class ScopedSearch {
 public:
  ScopedSearch(analysis::Searcher& searcher, analysis::Job job, std::function<void(analysis::Answer)> done) {
    job.stop = stop_.get_token();
    searcher.submit(std::move(job), std::move(done));
  }
  ScopedSearch(const ScopedSearch&) = delete;
  ScopedSearch& operator=(const ScopedSearch&) = delete;
  ~ScopedSearch() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
};

}  // namespace daeguk::hub
