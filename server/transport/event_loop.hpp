// The I/O thread: the real clocks, the gateway's timer, the scheduler, and work posted from other threads.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/core/fair_scheduler.hpp"
#include "server/core/runtime.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio names it.
}

namespace daeguk::transport {

// Connections end with it, so it must be destroyed after everything that posts to it. Ending, they touch
// nothing else.
class EventLoop final : public Runtime {
 public:
  explicit EventLoop(std::function<void(const std::string&)> report);
  ~EventLoop() override;

  Now now() const override;
  void wake_at(Tick when) override;
  bool should_yield() override { return scheduler().should_yield(); }
  void defer(const std::string& client, std::function<void()> work) override {
    scheduler().defer(client, std::move(work));
  }
  Millis stalled_for() const override;
  void report(const std::string& fault) override { report_(fault); }

  // From any thread.
  void post(std::function<void()> work);
  struct Handlers {
    std::function<void()> time;       // What `wake_at` wakes.
    std::function<void()> hang_up;    // SIGHUP.
    std::function<void()> terminate;  // The first SIGINT or SIGTERM; a second one stops the loop at once.
    std::function<void(Millis)> lag;  // Hears, many times a second, how late a timer has come.
  };
  // Runs until `stop`. From `terminate` on time stands still, so no flag falls while nobody can move.
  void run(Handlers handlers);
  void stop();

  boost::asio::io_context& context();
  FairScheduler& scheduler();

 private:
  struct Impl;
  void await_signal();
  void watch_for_stalls();

  std::function<void(const std::string&)> report_;
  Handlers handlers_;
  std::optional<Now> stopped_at_;
  std::unique_ptr<Impl> impl_;
};

}  // namespace daeguk::transport
