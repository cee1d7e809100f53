// The thread pool that runs searches. Quick levels, deep levels, hints and analysis each have a worker group
// with its own queue, so none of them waits for another, and the kernel shares the cores between them.
// Pondering borrows a deep worker while the whole pool has less work than one group has workers.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "engine/engine.hpp"
#include "server/analysis/engine_sessions.hpp"
#include "server/analysis/searcher.hpp"

namespace daeguk::analysis {

class SearchPool final : public Searcher {
 public:
  struct Settings {
    std::size_t threads = 0;       // In each group; 0 for one a usable core.
    std::size_t max_waiting = 64;  // With this many jobs waiting, a group is overloaded.
  };
  // Runs work later on the thread that submits jobs. It is called from any thread, until the pool is
  // destroyed.
  using Post = std::function<void(std::function<void()>)>;
  using Think = std::function<engine::SearchResult(const Job&, const engine::Strength&, std::stop_token)>;

  // `search` stands in for the games' engines.
  SearchPool(Settings settings, const Post& post, Think search = nullptr);
  // Stops every search, and waits for the workers. No `done` runs afterwards.
  ~SearchPool() override;

  bool overloaded(const Job& job) const override;
  void submit(Job job, std::function<void(Answer)> done) override;

  // Jobs that no worker has taken yet.
  std::size_t waiting() const;

 private:
  class WorkerGroup;

  // A pondering job, as the pool keeps track of it.
  struct Ponderer {
    std::stop_token owner;
    std::stop_source interrupt;  // Stopped to make the job give way, and by its worker when it ends.
  };

  WorkerGroup& group_for(const Job& job) const;
  void ponder(Job job, std::function<void(Answer)> done);
  std::size_t idle_workers() const;
  std::size_t count_ponderers();

  std::size_t threads_;
  std::size_t max_waiting_;
  EngineSessions sessions_;
  std::vector<Ponderer> ponderers_;  // Oldest first.
  std::unique_ptr<WorkerGroup> quick_;
  std::unique_ptr<WorkerGroup> deep_;
  std::unique_ptr<WorkerGroup> hints_;
  std::unique_ptr<WorkerGroup> analysis_;
};

}  // namespace daeguk::analysis
