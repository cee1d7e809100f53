// The threads that run searches. Deep levels and quick ones have a lane each, with its own queue and workers,
// so a quick search never waits for a deep one. Analysis has a third, so no search ever waits for it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "server/ai/engine.hpp"
#include "server/ai/searcher.hpp"

namespace daeguk::ai {

// Runs a job on its game's engine.
Choice think(const Job& job, const Strength& strength, std::stop_token stop);

class Pool final : public Searcher {
 public:
  struct Settings {
    std::size_t threads = 0;       // In each lane; 0 for one a core.
    std::size_t max_waiting = 64;  // With this many jobs waiting, a lane is overloaded.
  };
  // Runs work later on the thread that submits jobs. It is called from any thread, until the pool is
  // destroyed.
  using Post = std::function<void(std::function<void()>)>;
  using Think = std::function<Choice(const Job&, const Strength&, std::stop_token)>;

  Pool(Settings settings, const Post& post, const Think& search = think);
  // Stops every search, and waits for the workers. No `done` runs afterwards.
  ~Pool() override;

  bool overloaded(const Level& level) const override;
  bool overloaded_with_analysis() const override;
  void submit(Job job, std::function<void(Answer)> done) override;

  // Jobs that no worker has taken yet: in one lane of searches, and in the whole pool.
  std::size_t waiting(bool deep) const;
  std::size_t waiting() const;

 private:
  class Lane;

  Lane& lane(bool deep) const { return deep ? *deep_ : *quick_; }

  std::size_t max_waiting_;
  std::unique_ptr<Lane> quick_;
  std::unique_ptr<Lane> deep_;
  std::unique_ptr<Lane> analysis_;
};

}  // namespace daeguk::ai
