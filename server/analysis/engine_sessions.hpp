// Runs jobs on their games' engines, and keeps a Mind for each of the seats that were busy most recently.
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
  // A seat that is crowded out plays on, and starts from nothing.
  explicit EngineSessions(std::size_t capacity) : capacity_(capacity) {}

  // From any thread. Jobs of one seat run one at a time: a turn waits for the pondering that it has stopped.
  engine::SearchResult run(const Job& job, const engine::Strength& strength, std::stop_token stop);

 private:
  struct Slot {
    std::uint64_t seat = 0;
    std::mutex in_use;
    std::unique_ptr<engine::EngineSession> session;
  };

  std::shared_ptr<Slot> slot_of(std::uint64_t seat);

  std::size_t capacity_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Slot>> slots_;  // The most recently used is last.
};

}  // namespace daeguk::analysis
