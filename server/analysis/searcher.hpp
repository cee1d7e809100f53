// The AI as the rest of the server sees it: somewhere to send a search.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::analysis {

// `advice` is a move asked for over HTTP, and `analysis` a review or a mate problem. Pondering never waits:
// it needs an idle worker, gives way to all the rest, and finds no move.
enum class Purpose : std::uint8_t { turn, hint, advice, analysis, pondering };

struct Job {
  const rules::GameType* game;
  std::unique_ptr<rules::Table> table;  // The search's own copy. Its game is not over.
  const engine::Level* level;
  std::uint64_t seed = 0;
  std::optional<std::chrono::milliseconds> time_cap;  // Cuts the level's budget short, for a clock or a hint.
  Purpose purpose = Purpose::advice;
  std::string client;  // Clients with jobs of one purpose take turns.
  std::stop_token stop;
  // The work of an analysis, which needs no table or level. It keeps what it finds, and its Answer is empty.
  std::function<void(const std::stop_token&)> analyse;
  // Names a seat whose level ponders. Its jobs build on what the earlier ones learnt.
  std::optional<std::uint64_t> session_key;
};

struct Answer {
  std::string move;                   // Legal on the job's table.
  std::chrono::milliseconds thought;  // The search alone, without the wait for a worker.
  // As in engine::SearchResult.
  std::vector<engine::Candidate> candidates{};
  std::chrono::milliseconds thinking_time{};
  std::optional<engine::Explanation> explanation{};  // Of a hint.
};

class Searcher {
 public:
  virtual ~Searcher() = default;
  // Whether so much waits where this job would that it should be refused. Only its purpose and level are
  // read.
  virtual bool overloaded(const Job& job) const = 0;
  // Never refuses. `done` runs later, once, on the caller's thread, or never if the job was stopped first.
  // Pondering is the exception: it is dropped, and its `done` with it, if no worker is idle.
  virtual void submit(Job job, std::function<void(Answer)> done) = 0;
};

}  // namespace daeguk::analysis
