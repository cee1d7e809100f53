// The server's process: the real hub over the real store, with the timeline for its clock and its threads.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/hub/gateway.hpp"
#include "server/hub/ports.hpp"
#include "server/store/queries.hpp"
#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/scheduler.hpp"
#include "tests/sim/environment/sim_disk.hpp"

namespace daeguk::store {
class SqliteStore;
}

namespace daeguk::sim {

// Follows the store's transactions.
class Onlooker {
 public:
  virtual ~Onlooker() = default;
  virtual void failed() = 0;     // One has met a fault of the disk.
  virtual void written() = 0;    // One of the writer's is over.
  virtual void answering() = 0;  // The hub is about to hear of it.
  virtual void answered() = 0;
};

class Machine final : public hub::Runtime, public analysis::Searcher {
 public:
  // The longest that each thing takes.
  struct Pace {
    Millis write = 10ms;
    Millis read = 0ms;
    Millis search = 500ms;
  };

  enum class Commit : std::uint8_t { none, waiting, unanswered };

  Machine(Timeline& timeline, Disk& disk, Census& census, const Limits& limits, Onlooker& onlooker);
  ~Machine() override;

  void start(const std::string& database);
  // As by SIGKILL: nothing is finished, and nothing more reaches the disk.
  void kill();

  bool up() const { return hub_.has_value(); }
  hub::Gateway& hub() { return *hub_; }
  store::Queries& queries();
  Commit commit() const;
  bool store_idle() const { return !writer_.busy && !readers_.busy; }
  bool searching() const { return searches_ > 0; }
  // Whether the hub is just now hearing of a transaction that met a fault.
  bool hearing_of_failure() const { return hearing_of_failure_; }

  Now now() const override { return timeline_.now(); }
  void wake_at(Tick when) override;
  void report(const std::string& fault) override;
  bool overloaded(const engine::Level& /*level*/) const override { return false; }
  bool overloaded_with_analysis() const override { return false; }
  void submit(analysis::Job job, std::function<void(analysis::Answer)> done) override;

  Pace pace;

 private:
  // Stands for a thread of the store. It takes a turn, and hands over the answers before it takes the next.
  struct Thread {
    std::deque<std::function<void()>> turns;
    std::vector<std::function<void()>> answers;
    bool busy = false;
    bool failed = false;
    std::int64_t commits_before = 0;
  };

  // The step is dropped if the process has ended by then.
  void later(Millis delay, std::function<void()> step);
  void start_turn(Thread& thread);
  void take_turn(Thread& thread);
  void hand_over(Thread& thread);

  Timeline& timeline_;
  Disk& disk_;
  Census& census_;
  const Limits& limits_;
  Onlooker& onlooker_;
  int life_ = 0;
  std::uint64_t alarm_ = 0;
  int searches_ = 0;
  std::int64_t commits_answered_ = 0;
  bool hearing_of_failure_ = false;
  Thread writer_;
  Thread readers_;
  Thread* running_ = nullptr;
  std::vector<std::string> store_faults_;
  std::unique_ptr<store::SqliteStore> store_;
  std::optional<hub::Gateway> hub_;
};

}  // namespace daeguk::sim
