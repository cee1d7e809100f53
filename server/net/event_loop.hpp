// The I/O thread: the real clocks, the hub's timer, and work posted from other threads.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/hub/world.hpp"

namespace boost::asio {
class io_context;
}

namespace daeguk::net {

// Connections end with it, so it must be destroyed after everything that posts to it. Ending, they touch
// nothing else.
class EventLoop final : public hub::World {
 public:
  explicit EventLoop(std::function<void(const std::string&)> report);
  ~EventLoop() override;

  Now now() const override;
  void wake_at(Tick when) override;
  void report(const std::string& fault) override { report_(fault); }

  // From any thread.
  void post(std::function<void()> work);
  // Runs until SIGINT or SIGTERM. `on_time` is what `wake_at` wakes.
  void run(std::function<void()> on_time);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::function<void(const std::string&)> report_;
  std::function<void()> on_time_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace daeguk::net
