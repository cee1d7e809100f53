// Runs jobs on their games' engines, and keeps an EngineSession for each of the most recently used seats (an
// LRU cache).
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "engine/engine.hpp"
#include "server/analysis/searcher.hpp"

namespace daeguk::analysis {

class EngineSessions {
 public:
  // A seat that is evicted plays on, with an empty transposition table.
  explicit EngineSessions(std::size_t capacity) : capacity_(capacity) {}

  // From any thread. Jobs of one seat run one at a time: a turn waits for the pondering that it has stopped.
  engine::SearchResult run(const Job& job, const engine::Strength& strength, const std::stop_token& stop);

 private:
  struct Slot {
    std::uint64_t session_key = 0;
    std::mutex in_use;
    std::unique_ptr<engine::EngineSession> session;
  };

  std::shared_ptr<Slot> slot_of(std::uint64_t session_key);

  std::size_t capacity_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Slot>> slots_;  // The most recently used is last.
};

}  // namespace daeguk::analysis
