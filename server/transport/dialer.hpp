// WebSocket clients, on a loop of their own, for loading a server.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace daeguk::transport {

class Line {
 public:
  virtual ~Line() = default;
  // Messages wait for the handshake, and leave in order.
  virtual void send(std::string text) = 0;
};

// A callback may throw, which ends `run`.
class Dialer {
 public:
  using Clock = std::chrono::steady_clock;

  // Takes ws://HOST:PORT/PATH, or the http:// address that the server prints. Throws with the cause if it is
  // neither, or names no host.
  explicit Dialer(std::string_view url);
  ~Dialer();

  // The line lasts as long as the dialer. If it fails or is closed, `run` throws.
  Line& dial(std::function<void(std::string_view)> on_message);
  void at(Clock::time_point when, std::function<void()> work);

  void run();
  void stop();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace daeguk::transport
