// Lazy SMP: a search on several threads, with MultiPV and a report after each iteration. The threads share
// nothing but the transposition table: the helpers fill it, and the main thread's result counts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "engine/janggi/search/search.hpp"
#include "engine/search/search_info.hpp"

namespace daeguk::engine::janggi {

// What is kept from one search to the next.
class SearchMemory {
 public:
  explicit SearchMemory(std::size_t tt_bytes) : tt_(TranspositionTable<Move>::with_size(tt_bytes)) {}

  TranspositionTable<Move>& tt() { return tt_; }
  // The main thread's. The helpers start afresh, which also helps them to differ.
  ThreadData& thread_data() { return *thread_data_; }
  void clear() {
    tt_.clear();
    thread_data_ = std::make_unique<ThreadData>(SearchFeatures{});
  }

 private:
  TranspositionTable<Move> tt_;
  std::unique_ptr<ThreadData> thread_data_ = std::make_unique<ThreadData>(SearchFeatures{});
};

struct SearchRequest {
  Game game;
  Endings endings;
  std::vector<Move> moves;  // To choose among: legal, distinct, and at least one.
  Strength strength;        // Its nodes are those of all threads together.
  std::uint64_t seed = 0;
  std::size_t multi_pv = 1;
  int threads = 1;
};

// Calls `report` on the caller's thread after each iteration, even a partial one. Returns the best PV, which
// is a bare move if there was no time to score any.
std::vector<Move> lazy_smp_search(const SearchRequest& request, SearchMemory& memory,
                                  const std::stop_token& stop,
                                  const std::function<void(const SearchInfo<Move>&)>& report);

}  // namespace daeguk::engine::janggi
